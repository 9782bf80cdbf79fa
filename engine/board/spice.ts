import * as z from 'zod';
import {
  amount,
  defineConstraint,
  defineModifier,
  defineTrigger,
  EngineError,
  illegal,
  seatSchema,
  type Constraint,
  type Fields,
  type Game,
  type Modifier,
  type Own,
  type Refusal,
  type Scene,
  type Seat,
  type Sight,
  type Trigger,
} from '../kernel/index.ts';
import { boardEvents } from './events.ts';
import type { PieceId } from './map.ts';

/** The spice that a seat has not promised to anything. */
export function spendable({ spice, escrow }: Own): number {
  return spice - escrow.spice;
}

export function costRefusal(funds: number, cost: number, claim: string): Refusal | undefined {
  return cost <= funds ? undefined : illegal(claim, `That costs ${cost} spice, with only ${funds} to spend.`);
}

/** Takes spice from the bank, which never runs out. */
export function gain(game: Game, seat: Seat, spice: number): void {
  game.own(seat).spice += spice;
}

/** Pays the bank. A power that collects the payment takes it from there. */
export function pay(game: Game, seat: Seat, spice: number): void {
  const own = game.own(seat);
  if (spice > spendable(own)) throw new EngineError(`${seat} cannot pay ${spice} spice.`);
  own.spice -= spice;
}

/** The spice that open frames hold in a seat's escrow. Whatever escrows spice adds its share, and the sum must match. */
export const EscrowOwed: Modifier<Seat, number, Game> = defineModifier('any', 'EscrowOwed');

/** Why a seat may not give up some spice or a card of its own accord: it is bound by something that needs them. */
export const PartingBar: Constraint<{ spice?: number; card?: string }, Sight> = defineConstraint('any', 'PartingBar');

export function escrowSpice(game: Game, seat: Seat, spice: number): void {
  game.own(seat).escrow.spice += spice;
}

export function releaseSpice(game: Game, seat: Seat, spice: number): void {
  game.own(seat).escrow.spice -= spice;
}

export function spiceAt({ table }: Scene, at: PieceId): number {
  return table.spice.find((pile) => pile.at === at)?.amount ?? 0;
}

/** Adds to the spice in a piece or, given less than nothing, takes from it. */
export function addSpice(game: Game, at: PieceId, change: number): void {
  const amount = spiceAt(game, at) + change;
  game.table.spice = game.table.spice.filter((pile) => pile.at !== at);
  if (amount > 0) game.table.spice.push({ at, amount });
}

export function destroySpice(game: Game, places: readonly PieceId[], claim: string): void {
  for (const { at, amount } of game.table.spice.filter((pile) => places.includes(pile.at))) {
    addSpice(game, at, -amount);
    game.announce(boardEvents.spiceDestroyed({ spice: amount, at }, claim));
  }
}

/** Asks for spice that a seat will give away. */
export function giveAwayField(sight: Sight, claim: string): Fields<number> {
  const check = (spice: number): Refusal | undefined => PartingBar.check(sight, { spice });
  return amount({ name: 'spice', label: 'Spice', claim, min: 1, max: spendable(sight.own), check });
}

/** A payment from one seat to another. */
export interface Income {
  seat: Seat;
  payer: Seat;
  spice: number;
  /** What was paid for. A `card` is the bank's, and a lot is its seller's. */
  cause: 'card' | 'shown-lot' | 'hidden-lot' | 'shipment' | 'revival' | 'support' | 'ransom' | 'bribe';
}

export const AfterIncome: Trigger<Income> = defineTrigger('any', 'AfterIncome');

export type Fee = Pick<Income, 'payer' | 'spice'>;
export const feeSchema: z.ZodType<Fee> = z.strictObject({ payer: seatSchema, spice: z.int().positive() });

/** Fires for a price that has been paid, after any power that would collect it from the bank has been declared. */
export const AfterPricePaid: Trigger<Fee> = defineTrigger('any', 'AfterPricePaid');

export function receiveIncome(game: Game, income: Income): void {
  gain(game, income.seat, income.spice);
  AfterIncome.fire(game, income);
}
