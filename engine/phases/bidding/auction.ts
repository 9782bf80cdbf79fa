import * as z from 'zod';
import {
  costRefusal,
  countSchema,
  EscrowOwed,
  escrowSpice,
  fundsWithAid,
  hasRoom,
  releaseSpice,
  seatsFrom,
  spendable,
} from '../../board/index.ts';
import {
  after,
  amount,
  defineCheckpoint,
  defineFrame,
  defineModifier,
  defineTrigger,
  done,
  expire,
  illegal,
  passForm,
  reply,
  seatSchema,
  type Checkpoint,
  type Form,
  type FrameDef,
  type Game,
  type Modifier,
  type Next,
  type Part,
  type Seat,
  type Sight,
  type Trigger,
} from '../../kernel/index.ts';
import { Payment } from './payment.ts';

export interface AuctionData {
  opener: Seat;
  /** The seat whose turn it is, unless it cannot bid. */
  next: Seat;
  bid: number;
  bidder: Seat | null;
  /** The part of the standing bid that waits in the bidder's escrow. */
  escrowed: number;
  /** Who has passed since the standing bid. */
  passed: Seat[];
}

export type AuctionShown = Pick<AuctionData, 'opener' | 'bid' | 'bidder' | 'passed'>;

export const AuctionOpens: Trigger<void> = defineTrigger('auction-opens');
export const CardOffered: Checkpoint<void> = defineCheckpoint('card-offered');
/** The most that a seat may bid. */
export const BidCeiling: Modifier<void, number, Sight> = defineModifier('bid-ceiling');

export function newAuction(opener: Seat): AuctionData {
  return { opener, next: opener, bid: 0, bidder: null, escrowed: 0, passed: [] };
}

/** @rule bidding.full-hand */
export function mayBid(game: Game, seat: Seat): boolean {
  return hasRoom(game, seat);
}

/** The seat to bid or pass; none once all but the high bidder have passed in succession. */
export function seatToBid(game: Game, { next, bidder, passed }: AuctionData): Seat | undefined {
  return seatsFrom(game, next).find((seat) => seat !== bidder && !passed.includes(seat) && mayBid(game, seat));
}

/** @rule bidding.funds */
export function bidCeiling(sight: Sight): number {
  return BidCeiling.apply(sight, undefined, fundsWithAid(sight.own));
}

const bidForm: Form<{ standing: number }, number> = {
  type: 'bid',
  label: 'Bid',
  claim: 'bidding.raise',
  barred: (sight, { standing }) => costRefusal(bidCeiling(sight), standing + 1, 'bidding.funds'),
  /** @rule bidding.raise */
  fields: (sight, { standing }) =>
    amount({
      name: 'spice',
      label: 'Bid',
      claim: 'bidding.raise',
      min: standing + 1,
      max: bidCeiling(sight),
      tooHigh: illegal('bidding.funds', 'A bid may not exceed the spice that could pay it.'),
    }),
};

export function releaseBid(game: Game, auction: AuctionData): void {
  if (auction.bidder !== null) releaseSpice(game, auction.bidder, auction.escrowed);
  auction.escrowed = 0;
}

/**
 * What the ally's help does not cover is held back, so that a standing bid can still be paid.
 * @rule bidding.funds
 */
function escrowBid(game: Game, auction: AuctionData, seat: Seat): void {
  const own = game.own(seat);
  auction.escrowed = Math.min(spendable(own), Math.max(0, auction.bid - own.aid));
  escrowSpice(game, seat, auction.escrowed);
}

function passTurn(game: Game, auction: AuctionData, seat: Seat): Next {
  auction.next = seatsFrom(game, seat)[1];
  return 'bids';
}

/**
 * A raise wipes the record of passes, so those who passed are asked again.
 * @rule bidding.re-entry
 */
function raise(game: Game, auction: AuctionData, seat: Seat, bid: number): Next {
  releaseBid(game, auction);
  Object.assign(auction, { bid, bidder: seat, passed: [] });
  escrowBid(game, auction, seat);
  game.say(seat, 'bidding.raise', `bid ${bid}.`);
  return passTurn(game, auction, seat);
}

export function passBid(game: Game, auction: AuctionData, seat: Seat): Next {
  auction.passed.push(seat);
  game.say(seat, 'bidding.raise', 'passed.');
  return passTurn(game, auction, seat);
}

/** @rule bidding.win */
function closeBids(game: Game, auction: AuctionData): Next {
  if (auction.bidder === null) return 'unsold';
  game.call(Payment, { seat: auction.bidder, price: auction.bid });
  return 'paid';
}

/** @rule q.karama-unfunded */
function restart(game: Game, auction: AuctionData): Next {
  releaseBid(game, auction);
  Object.assign(auction, newAuction(auction.opener));
  game.log('q.karama-unfunded', 'The auction for that card began again.');
  return 'bids';
}

function finish(sold: boolean): (game: Game) => Next {
  return (game) => {
    expire(game, 'auction');
    AuctionOver.fire(game);
    return done(sold);
  };
}

export const AuctionOver: Trigger<void> = defineTrigger('auction-over');

/** Sells the first card of the row. Its result: whether anybody took it. */
export const Auction: FrameDef<AuctionData, boolean> = defineFrame<AuctionData, boolean>({
  kind: 'auction',
  schema: z.strictObject({
    opener: seatSchema,
    next: seatSchema,
    bid: countSchema,
    bidder: seatSchema.nullable(),
    escrowed: countSchema,
    passed: z.array(seatSchema),
  }),
  show: (_game, { opener, bid, bidder, passed }): AuctionShown => ({ opener, bid, bidder, passed }),
  misfit: ({ hidden }, _auction, step) =>
    step === 'bids' && hidden.row.length === 0 ? 'there is no card to sell' : undefined,
  steps: {
    open(game: Game): Next {
      AuctionOpens.fire(game);
      CardOffered.open(game);
      return 'bids';
    },
    bids: {
      claim: 'bidding.raise',
      title: ({ rules }, { bid, bidder }) =>
        bidder ? `${rules.name(bidder)} bid ${bid} for the card.` : 'A card is up for auction.',
      awaits(game, auction) {
        const seat = seatToBid(game, auction);
        return seat === undefined ? [] : [seat];
      },
      replies: [
        reply({ form: bidForm, params: (_game, { bid }: AuctionData) => ({ standing: bid }), run: raise }),
        reply({ form: passForm, run: passBid }),
      ],
      close: closeBids,
    },
    paid: after(Payment, (game, auction: AuctionData, paid) => (paid ? 'sold' : restart(game, auction))),
    sold: finish(true),
    unsold: finish(false),
  },
});

export const bidEscrow: Part = EscrowOwed.on((game, seat, owed) => {
  const auction = game.find(Auction);
  return auction?.bidder === seat ? owed + auction.escrowed : owed;
});
