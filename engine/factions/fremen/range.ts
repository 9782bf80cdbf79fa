import * as z from 'zod';
import { definePower, denyPower, isDenied, PowerBar, type Part, type Power } from '../../kernel/index.ts';
import { FootRange, MovePowers, reliesOn } from '../../phases/index.ts';
import { fremenEvents } from './events.ts';
import { FREMEN } from './sheet.ts';

const stride: Power<null> = definePower({
  id: 'fremen.range',
  schema: z.null(),
  /** @rule karama.fremen-range */
  deny: (game, use) => denyPower(game, use, fremenEvents.rangeDenied(), 'move'),
});

/**
 * @rule fremen.range
 * @rule karama.fremen-range
 * @rule nexus-fremen.betrayal-move
 */
const twoTerritories: Part = FootRange.on((scene, { seat }, range) => {
  if (seat !== FREMEN) return range;
  const bar = PowerBar.check(scene, { power: stride.id });
  if (bar) return { ...range, claim: bar.claim ?? range.claim };
  return isDenied(scene, stride)
    ? { ...range, claim: 'karama.fremen-range' }
    : { territories: 2, claim: 'fremen.range' };
});

export const desertRange: Part[] = [
  stride,
  twoTerritories,
  MovePowers.on((scene, move) =>
    move.seat === FREMEN && reliesOn(scene, move, stride)
      ? stride.use(FREMEN, `move ${move.distance} territories, to ${scene.rules.name(move.to)}`, null)
      : undefined,
  ),
];
