import * as z from 'zod';
import {
  coexist,
  contains,
  groupSchema,
  sideOf,
  sizeOf,
  territorySchema,
  totalOf,
  type CardId,
  type Group,
  type TerritoryId,
} from '../../board/index.ts';
import {
  defineModifier,
  seatSchema,
  waitingShape,
  type Modifier,
  type Scene,
  type Seat,
  type Waiting,
} from '../../kernel/index.ts';
import { stacksFighting } from './field.ts';
import type { Front } from './fronts.ts';
import { planSchema, type Plan } from './plan.ts';
import { armyOf, dialedBy, engagement, lossesFitting } from './strength.ts';

export interface BattleData extends Waiting {
  territory: TerritoryId;
  aggressor: Seat;
  defender: Seat;
  /** Empty until both are revealed. */
  plans: Record<string, Plan>;
  /** The sides whose leader has been called as a traitor. */
  betrayed: Seat[];
  winner: Seat | null;
  /** The winner's played cards, which it has yet to keep or discard. */
  spoils: CardId[];
  /** The forces from which a winner by totals pays its dial, as they stood before it did. */
  stood?: Group;
}

export type BattleShown = Omit<BattleData, 'waiting' | 'stood'>;

export const battleSchema: z.ZodType<BattleData> = z.strictObject({
  ...waitingShape,
  territory: territorySchema,
  aggressor: seatSchema,
  defender: seatSchema,
  plans: z.record(seatSchema, planSchema),
  betrayed: z.array(seatSchema),
  winner: seatSchema.nullable(),
  spoils: z.array(z.string()),
  stood: groupSchema.optional(),
});

export function newBattle(aggressor: Seat, { territory, opponent }: Front): BattleData {
  return { territory, aggressor, defender: opponent, waiting: [], plans: {}, betrayed: [], winner: null, spoils: [] };
}

export function sidesOf({ aggressor, defender }: BattleShown): [Seat, Seat] {
  return [aggressor, defender];
}

export function opponentOf({ aggressor, defender }: BattleShown, seat: Seat): Seat {
  return seat === aggressor ? defender : aggressor;
}

export function frontOf(battle: BattleShown, seat: Seat): Front {
  return { territory: battle.territory, opponent: opponentOf(battle, seat) };
}

/** The side that a seat fights against or, failing that, its ally does. */
export function opponentFacing(scene: Scene, battle: BattleShown, seat: Seat): Seat | undefined {
  const backed = sideOf(scene, seat).find((member) => sidesOf(battle).includes(member));
  return backed && opponentOf(battle, backed);
}

/** A seat's chance to use a power on one side of a battle. */
export interface Targeting {
  seat: Seat;
  target: Seat;
}

export const targetingSchema: z.ZodType<Targeting> = z.strictObject({ seat: seatSchema, target: seatSchema });

/** Whether a seat is a side of a battle, or would stand beside one there. */
export function fightsIn(scene: Scene, battle: BattleShown, seat: Seat): boolean {
  return sidesOf(battle).some((side) => side === seat || coexist(scene, side, seat, battle.territory));
}

/** Whether a side's ally had fighters beside it as the battle began. */
export const HasFoughtJointly: Modifier<Seat, boolean> = defineModifier('battle', 'HasFoughtJointly');

/** A seat's forces in a battle; none for one that is not fighting it. */
export function forcesEngaged(scene: Scene, battle: BattleShown, seat: Seat): Group {
  return totalOf(fightsIn(scene, battle, seat) ? stacksFighting(scene, battle.territory, seat) : []);
}

/** Narrows the groups that would fit a dial whose plan names no tokens. */
export const DialedMixes: Modifier<BattleShown, Group[]> = defineModifier('battle', 'DialedMixes');

/**
 * The tokens that a side's plan names, or else every group that would fit its dial and support.
 * @rule q.loss-choice
 */
export function dialedMixes(scene: Scene, battle: BattleShown, seat: Seat): Group[] {
  const army = armyOf(scene, engagement(frontOf(battle, seat), seat));
  const plan = battle.plans[seat];
  if (plan.tokens && contains(army.forces, plan.tokens)) return [plan.tokens];
  const mixes = lossesFitting(army, plan);
  // Forces that died after the plan was sealed can leave its dial out of reach.
  return mixes.length > 0 ? DialedMixes.apply(scene, battle, mixes) : [army.forces];
}

export const UndialedForces: Modifier<{ seat: Seat; territory: TerritoryId }, Group> = defineModifier(
  'battle',
  'UndialedForces',
);

/**
 * A side's own forces, less the tokens that its plan names or the fewest that match its dial.
 * @rule q.loss-choice
 */
export function undialedForces(scene: Scene, battle: BattleShown, seat: Seat): Group {
  const [dialed] = dialedMixes(scene, battle, seat).sort((a, b) => sizeOf(a) - sizeOf(b));
  const { normal, elite } = forcesEngaged(scene, battle, dialedBy(scene, seat));
  const undialed = { normal: normal - dialed.normal, elite: elite - dialed.elite };
  return UndialedForces.apply(scene, { seat, territory: battle.territory }, undialed);
}
