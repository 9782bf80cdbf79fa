import * as z from 'zod';
import { definePower, denyPower, isDenied, type Part, type Power, type Seat } from '../../kernel/index.ts';
import {
  BattlePowers,
  doubled,
  forcesEngaged,
  ForceWorths,
  opponentFacing,
  PromotedForces,
} from '../../phases/index.ts';
import { emperorEvents } from './events.ts';
import { EMPEROR } from './sheet.ts';

/** @rule emperor.sardaukar-fremen */
function fearsSardaukar(opponent: Seat | undefined): boolean {
  return opponent !== 'fremen';
}

const might: Power<null> = definePower({
  id: 'emperor.sardaukar',
  schema: z.null(),
  /** @rule karama.emperor-sardaukar */
  deny: (game, use) => denyPower(game, use, emperorEvents.sardaukarDenied(), 'battle'),
});

/**
 * @rule emperor.sardaukar
 * @rule karama.emperor-sardaukar
 */
const countDouble: Part = ForceWorths.on((scene, { seat, opponent }, worths) =>
  seat === EMPEROR && fearsSardaukar(opponent) && !isDenied(scene, might)
    ? { ...worths, elite: doubled(worths.elite) }
    : worths,
);

export const sardaukar: Part[] = [
  might,
  countDouble,
  BattlePowers.on((scene, battle) =>
    (forcesEngaged(scene, battle, EMPEROR).elite > 0 || PromotedForces.apply(scene, EMPEROR, 0) > 0) &&
    fearsSardaukar(opponentFacing(scene, battle, EMPEROR))
      ? might.use(EMPEROR, 'count each Sardaukar as two', null)
      : undefined,
  ),
];
