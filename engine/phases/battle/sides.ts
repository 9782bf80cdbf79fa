import * as z from 'zod';
import {
  sideOf,
  stacksIn,
  territorySchema,
  totalOf,
  type CardId,
  type Group,
  type TerritoryId,
} from '../../board/index.ts';
import { seatSchema, waitingShape, type Scene, type Seat, type Waiting } from '../../kernel/index.ts';
import type { Front } from './fronts.ts';
import { planSchema, type Plan } from './plan.ts';

export interface BattleData extends Waiting {
  territory: TerritoryId;
  aggressor: Seat;
  defender: Seat;
  /** Empty until both are revealed. */
  plans: Record<Seat, Plan>;
  /** The sides whose leader has been called as a traitor. */
  betrayed: Seat[];
  winner: Seat | null;
  /** The winner's played cards, which it has yet to keep or discard. */
  spoils: CardId[];
}

export type BattleShown = Omit<BattleData, 'waiting'>;

export const battleSchema: z.ZodType<BattleData> = z.strictObject({
  ...waitingShape,
  territory: territorySchema,
  aggressor: seatSchema,
  defender: seatSchema,
  plans: z.record(seatSchema, planSchema),
  betrayed: z.array(seatSchema),
  winner: seatSchema.nullable(),
  spoils: z.array(z.string()),
});

export function newBattle(aggressor: Seat, { territory, opponent }: Front): BattleData {
  return { territory, aggressor, defender: opponent, waiting: [], plans: {}, betrayed: [], winner: null, spoils: [] };
}

export function sidesOf({ aggressor, defender }: BattleData): [Seat, Seat] {
  return [aggressor, defender];
}

export function opponentOf({ aggressor, defender }: BattleData, seat: Seat): Seat {
  return seat === aggressor ? defender : aggressor;
}

export function frontOf(battle: BattleData, seat: Seat): Front {
  return { territory: battle.territory, opponent: opponentOf(battle, seat) };
}

/** The side that a seat fights against or, failing that, its ally does. */
export function opponentFacing(scene: Scene, battle: BattleData, seat: Seat): Seat | undefined {
  const backed = sideOf(scene, seat).find((member) => sidesOf(battle).includes(member));
  return backed && opponentOf(battle, backed);
}

/** A seat's chance to use a power on one side of a battle. */
export interface Targeting {
  seat: Seat;
  target: Seat;
}

export const targetingSchema: z.ZodType<Targeting> = z.strictObject({ seat: seatSchema, target: seatSchema });

/** A side's forces in a battle; none for a seat that is not fighting it. */
export function forcesEngaged(scene: Scene, battle: BattleData, seat: Seat): Group {
  return totalOf(sidesOf(battle).includes(seat) ? stacksIn(scene, battle.territory, seat) : []);
}
