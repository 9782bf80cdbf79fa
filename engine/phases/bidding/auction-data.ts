import * as z from 'zod';
import { countSchema } from '../../board/index.ts';
import { seatSchema, type FrameRef, type Seat } from '../../kernel/index.ts';
import { lotSchema, type Lot } from './lot.ts';

export interface AuctionData {
  opener: Seat;
  /** The seat whose turn it is, unless it cannot bid. */
  next: Seat;
  bid: number;
  bidder: Seat | null;
  /** The part of the standing bid that waits in the bidder's escrow. */
  escrowed: number;
  /** The card that backs a bid beyond the bidder's spice. It waits in escrow, and settles the bid. */
  security?: string;
  /** Who has passed since the standing bid. */
  passed: Seat[];
  /** Who has passed on this card at any time. No rule reads it: it is for standing orders. */
  declined?: Seat[];
  /** Who has had a turn, once anybody has. */
  spoken?: Seat[];
  /** The order of turns, where it is not round to the right from the opener. */
  order?: Seat[];
  /** Set where the card is a seat's, and not from the deck. */
  lot?: Lot;
  /** Set once the card has been handed over. */
  taken?: boolean;
}

/** How the frames that an auction calls find it, since they cannot import it. */
export const OpenAuction: FrameRef<AuctionData> = {
  kind: 'auction',
  schema: z.strictObject({
    opener: seatSchema,
    next: seatSchema,
    bid: countSchema,
    bidder: seatSchema.nullable(),
    escrowed: countSchema,
    security: z.string().optional(),
    passed: z.array(seatSchema),
    declined: z.array(seatSchema).optional(),
    spoken: z.array(seatSchema).optional(),
    order: z.array(seatSchema).optional(),
    lot: lotSchema.optional(),
    taken: z.boolean().optional(),
  }),
};
