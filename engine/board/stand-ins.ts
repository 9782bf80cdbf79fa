import {
  defineModifier,
  defineRegistry,
  type Game,
  type Modifier,
  type Registry,
  type Ruled,
  type Seat,
} from '../kernel/index.ts';
import type { PieceId } from './map.ts';

/**
 * The seats whose starred piece is no force, but a face-down token that stands in for some. On the board it counts as
 * one force. It comes from no pile, and must be uncovered before it can go to the Tanks or to reserves.
 */
export const StandIns: Registry<Seat> = defineRegistry('stand-ins');

export function hasStandIn({ rules }: Ruled, seat: Seat): boolean {
  return rules.all(StandIns).includes(seat);
}

export interface Uncovering {
  seat: Seat;
  at: PieceId;
  /** The rule that turns it over. */
  claim: string;
}

/** Its owner's pack swaps a stand-in for ordinary forces, and says how many. */
export const UncoveredForces: Modifier<Uncovering, number, Game> = defineModifier('any', 'UncoveredForces');

/** Turns over a seat's stand-in, if it has one in that piece, and gives the number of forces that replace it. */
export function uncover(game: Game, seat: Seat, at: PieceId, claim: string): number {
  return UncoveredForces.apply(game, { seat, at, claim }, 0);
}
