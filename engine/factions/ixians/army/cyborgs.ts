import * as z from 'zod';
import { counted, GroupWords, inWords } from '../../../board/index.ts';
import { definePower, denyPower, isDenied, type Part, type Power, type Scene } from '../../../kernel/index.ts';
import {
  BattlePowers,
  CarryingCapacity,
  collectionRate,
  doubled,
  FootRange,
  forcesEngaged,
  ForceWorths,
  MovePowers,
  reliesOn,
} from '../../../phases/index.ts';
import { IXIANS } from '../sheet.ts';
import { armyEvents } from './events.ts';
import { cyborgKarama } from './rulings.ts';

const might: Power<null> = definePower({
  id: 'ixians.cyborg.strength',
  schema: z.null(),
  /** @rule ixians.karama.cyborg-strength */
  deny: (game, use) => denyPower(game, use, armyEvents.strengthDenied(), 'battle'),
});

const stride: Power<null> = definePower({
  id: 'ixians.movement',
  schema: z.null(),
  /** @rule ixians.karama.cyborg-move */
  deny: (game, use) => denyPower(game, use, armyEvents.rangeDenied(), 'move'),
});

/**
 * @rule ixians.cyborg.strength
 * @rule ixians.cyborg.support
 * @rule ixians.karama.cyborg-strength
 */
const cyborgsCountDouble: Part = ForceWorths.on((scene, { seat }, worths) =>
  seat === IXIANS && !isDenied(scene, might) ? { ...worths, elite: doubled(worths.elite) } : worths,
);

/**
 * No power is declared for this, so there is nothing to cancel.
 * @rule ixians.suboid.strength
 * @rule ixians.suboid.support
 * @rule ixians.karama.suboid
 */
const suboidsCountHalf: Part = ForceWorths.on((_scene, { seat }, worths) =>
  seat === IXIANS ? { ...worths, normal: { backed: 0.5, unbacked: 0.5 } } : worths,
);

/**
 * @rule q.cyborg-karama
 * @rule ixians.karama.cyborg-strength
 */
function isMightCancellable(scene: Scene): boolean {
  return !scene.rules.advanced || cyborgKarama.in(scene) === 'both-games';
}

/** @rule ixians.karama.cyborg-strength */
const declareMight: Part = BattlePowers.on((scene, battle) =>
  forcesEngaged(scene, battle, IXIANS).elite > 0 && isMightCancellable(scene)
    ? might.use(IXIANS, 'count each Cyborg as two', null)
    : undefined,
);

/**
 * @rule ixians.movement
 * @rule ixians.karama.cyborg-move
 */
const twoTerritories: Part = FootRange.on((scene, { seat, elite }, range) => {
  if (seat !== IXIANS) return range;
  if (isDenied(scene, stride)) return { ...range, claim: 'ixians.karama.cyborg-move' };
  return { territories: elite > 0 ? 2 : 1, claim: 'ixians.movement' };
});

/** @rule ixians.karama.cyborg-move */
const declareStride: Part = MovePowers.on((scene, move) =>
  move.seat === IXIANS && reliesOn(scene, move, stride)
    ? stride.use(IXIANS, `move at a Cyborg's pace, to ${scene.rules.name(move.to)}`, null)
    : undefined,
);

/** @rule ixians.collection */
const carryThree: Part = CarryingCapacity.on((scene, { seat, elite }, capacity) =>
  seat === IXIANS ? capacity + elite * (3 - collectionRate(scene, seat)) : capacity,
);

const nameKinds: Part = GroupWords.on((_scene, { seat, group: { normal, elite } }, words) => {
  if (seat !== IXIANS || normal + elite === 0) return words;
  return inWords([
    ...(normal > 0 ? [counted(normal, 'Suboid')] : []),
    ...(elite > 0 ? [counted(elite, 'Cyborg')] : []),
  ]);
});

export const cyborgs: Part[] = [
  nameKinds,
  might,
  stride,
  cyborgKarama,
  cyborgsCountDouble,
  suboidsCountHalf,
  declareMight,
  twoTerritories,
  declareStride,
  carryThree,
];
