import * as z from 'zod';
import { sizeOf } from '../../board/index.ts';
import { definePower, denyPower, isDenied, type Part, type Power } from '../../kernel/index.ts';
import { BattlePowers, doubled, forcesEngaged, ForceWorths, type Worth } from '../../phases/index.ts';
import { fremenEvents } from './events.ts';
import { FREMEN } from './sheet.ts';

const might: Power<null> = definePower({
  id: 'fremen.fedaykin',
  schema: z.null(),
  /** @rule karama.fremen-fedaykin */
  deny: (game, use) => denyPower(game, use, fremenEvents.fedaykinDenied(), 'battle'),
});

const hardiness: Power<null> = definePower({
  id: 'fremen.free-support',
  schema: z.null(),
  /** @rule karama.fremen-support */
  deny: (game, use) => denyPower(game, use, fremenEvents.freeSupportDenied(), 'battle'),
});

/**
 * @rule fremen.fedaykin
 * @rule karama.fremen-fedaykin
 */
const countDouble: Part = ForceWorths.on(
  (scene, { seat }, worths) =>
    seat === FREMEN && !isDenied(scene, might) ? { ...worths, elite: doubled(worths.elite) } : worths,
  'strength',
);

/**
 * @rule fremen.free-support
 * @rule karama.fremen-support
 */
const needNoSpice: Part = ForceWorths.on((scene, { seat }, worths) => {
  if (seat !== FREMEN || isDenied(scene, hardiness)) return worths;
  const full = ({ backed }: Worth): Worth => ({ backed, unbacked: backed });
  return { normal: full(worths.normal), elite: full(worths.elite) };
}, 'support');

export const fedaykin: Part[] = [
  might,
  hardiness,
  countDouble,
  needNoSpice,
  BattlePowers.on((scene, battle) =>
    forcesEngaged(scene, battle, FREMEN).elite > 0 ? might.use(FREMEN, 'count each Fedaykin as two', null) : undefined,
  ),
  BattlePowers.on((scene, battle) =>
    sizeOf(forcesEngaged(scene, battle, FREMEN)) > 0
      ? hardiness.use(FREMEN, 'fight at full strength without spice', null)
      : undefined,
  ),
];
