import * as z from 'zod';
import { hasRoom, type CardId } from '../../board/index.ts';
import { defineModifier, seatSchema, type Game, type Modifier, type Seat } from '../../kernel/index.ts';

export const METHODS = ['normal', 'once-around', 'silent'] as const;
export type Method = (typeof METHODS)[number];

/** The public terms on which a seat sells a card of its own. Such a card can be bought for spice alone. */
export interface Lot {
  seller: Seat;
  method: Method;
  /** The card, if it is sold face up. */
  shown: CardId | null;
}

export const lotSchema: z.ZodType<Lot> = z.strictObject({
  seller: seatSchema,
  method: z.enum(METHODS),
  shown: z.string().nullable(),
});

export const MayBidOnLot: Modifier<{ seat: Seat; lot: Lot }, boolean> = defineModifier('bidding', 'MayBidOnLot');

/**
 * @rule bidding.full-hand
 * @rule richese.auction.eligible
 * @rule q.black-market-self
 */
export function mayBid(game: Game, seat: Seat, lot?: Lot): boolean {
  const room = hasRoom(game, seat);
  return lot ? MayBidOnLot.apply(game, { seat, lot }, room) : room;
}
