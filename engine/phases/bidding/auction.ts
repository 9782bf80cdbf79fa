import * as z from 'zod';
import {
  costRefusal,
  countSchema,
  EscrowOwed,
  escrowSpice,
  fundsWithAid,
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
import { lotSchema, mayBid, type Lot } from './lot.ts';
import { Payment } from './payment.ts';
import { SilentBids } from './silent.ts';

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
  /** Who has had a turn, once anybody has. */
  spoken?: Seat[];
  /** The order of turns, where it is not round to the right from the opener. */
  order?: Seat[];
  /** Set where the card is a seat's, and not from the deck. */
  lot?: Lot;
  /** Set once the card has been handed over. */
  taken?: boolean;
}

export interface AuctionShown extends Pick<AuctionData, 'opener' | 'bid' | 'bidder' | 'passed'> {
  lot: Lot | null;
  order: Seat[];
  /** Who may not bid, which follows from the sizes of hands, public in this phase. */
  out: Seat[];
}

/** Fires as a card from the deck reaches the block, before anybody has looked at it. */
export const CardComesUp: Trigger<void> = defineTrigger('card-comes-up');
/** Fires, as the checkpoint after it opens, for a card that is face down. */
export const AuctionOpens: Trigger<void> = defineTrigger('auction-opens');
export const CardOffered: Checkpoint<void> = defineCheckpoint('card-offered');
/** The most that a seat may bid. */
export const BidCeiling: Modifier<void, number, Sight> = defineModifier('bid-ceiling');

export function newAuction(opener: Seat): AuctionData {
  return { opener, next: opener, bid: 0, bidder: null, escrowed: 0, passed: [] };
}

export function biddingOrder(game: Game, { order, opener }: AuctionData): Seat[] {
  return order ?? seatsFrom(game, opener);
}

function turnsFrom(game: Game, auction: AuctionData, first: Seat): Seat[] {
  if (!auction.order) return seatsFrom(game, first);
  const start = auction.order.indexOf(first);
  return [...auction.order.slice(start), ...auction.order.slice(0, start)];
}

/** The seat to bid or pass; none once all but the high bidder have passed in succession. */
export function seatToBid(game: Game, auction: AuctionData): Seat | undefined {
  const { next, bidder, passed, lot } = auction;
  if (lot?.method === 'silent') return undefined;
  return turnsFrom(game, auction, next).find(
    (seat) => seat !== bidder && !passed.includes(seat) && mayBid(game, seat, lot),
  );
}

interface BidTerms {
  standing: number;
  spiceOnly?: boolean;
}

/**
 * @rule bidding.funds
 * @rule richese.auction.no-karama
 */
function bidCeiling(sight: Sight, { spiceOnly }: BidTerms): number {
  const funds = fundsWithAid(sight.own);
  return spiceOnly ? funds : BidCeiling.apply(sight, undefined, funds);
}

const bidForm: Form<BidTerms, number> = {
  type: 'bid',
  label: 'Bid',
  claim: 'bidding.raise',
  barred: (sight, terms) => costRefusal(bidCeiling(sight, terms), terms.standing + 1, 'bidding.funds'),
  /**
   * @rule bidding.raise
   * @rule richese.once-around.outbid
   */
  fields: (sight, terms) =>
    amount({
      name: 'spice',
      label: 'Bid',
      claim: 'bidding.raise',
      min: terms.standing + 1,
      max: bidCeiling(sight, terms),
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
export function holdBack(game: Game, seat: Seat, bid: number): number {
  const own = game.own(seat);
  const held = Math.min(spendable(own), Math.max(0, bid - own.aid));
  escrowSpice(game, seat, held);
  return held;
}

export function standBid(game: Game, auction: AuctionData, seat: Seat, bid: number): void {
  releaseBid(game, auction);
  Object.assign(auction, { bid, bidder: seat, escrowed: holdBack(game, seat, bid) });
}

/**
 * Everybody whose turn has gone by counts as having passed, whatever is bid later.
 * @rule richese.once-around
 */
function closeTurns(auction: AuctionData, order: Seat[], seat: Seat): void {
  if (auction.lot?.method !== 'once-around') return;
  auction.spoken = order.slice(0, order.indexOf(seat) + 1);
  auction.passed = auction.spoken.filter((each) => each !== auction.bidder);
}

function passTurn(game: Game, auction: AuctionData, seat: Seat): Next {
  auction.next = turnsFrom(game, auction, seat)[1];
  if (!auction.spoken?.includes(seat)) (auction.spoken ??= []).push(seat);
  if (auction.order) closeTurns(auction, auction.order, seat);
  return 'bids';
}

/**
 * A raise wipes the record of passes, so those who passed are asked again.
 * @rule bidding.re-entry
 */
function raise(game: Game, auction: AuctionData, seat: Seat, bid: number): Next {
  standBid(game, auction, seat, bid);
  auction.passed = [];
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

function endTurns(game: Game, auction: AuctionData): Next {
  if (auction.lot?.method !== 'silent') return closeBids(game, auction);
  game.push(SilentBids, { seats: [...game.rules.seats], answers: {}, held: {} });
  return 'opened';
}

/** @rule q.karama-unfunded */
function restart(game: Game, auction: AuctionData): Next {
  releaseBid(game, auction);
  Object.assign(auction, newAuction(biddingOrder(game, auction)[0]), { opener: auction.opener });
  delete auction.spoken;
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

/** @rule q.technology-richese */
function bringUp(game: Game, { lot }: AuctionData): Next {
  if (!lot) CardComesUp.fire(game);
  return 'offer';
}

/** @rule richese.black-market.claims */
function offerCard(game: Game, { lot }: AuctionData): Next {
  if (lot?.shown) return 'bids';
  AuctionOpens.fire(game);
  CardOffered.open(game);
  return 'bids';
}

function show(game: Game, auction: AuctionData): AuctionShown {
  const { opener, bid, bidder, passed, lot } = auction;
  const order = biddingOrder(game, auction);
  return {
    opener,
    bid,
    bidder,
    passed,
    lot: lot ?? null,
    order,
    out: order.filter((seat) => !mayBid(game, seat, lot)),
  };
}

function misfit({ hidden, rules }: Game, { order }: AuctionData, step: string): string | undefined {
  if (order && (order.length !== rules.seats.length || rules.seats.some((seat) => !order.includes(seat))))
    return 'the order of bidding does not name each seat once';
  return ['offer', 'bids', 'opened'].includes(step) && hidden.row.length === 0 ? 'there is no card to sell' : undefined;
}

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
    spoken: z.array(seatSchema).optional(),
    order: z.array(seatSchema).optional(),
    lot: lotSchema.optional(),
    taken: z.boolean().optional(),
  }),
  show,
  misfit,
  steps: {
    open: bringUp,
    offer: offerCard,
    bids: {
      claim: 'bidding.raise',
      title: ({ rules }, { bid, bidder, lot }) => {
        const card = lot?.shown && rules.name(lot.shown);
        return bidder
          ? `${rules.name(bidder)} bid ${bid} for ${card ?? 'the card'}.`
          : `${card ?? 'A card'} is up for auction.`;
      },
      awaits(game, auction) {
        const seat = seatToBid(game, auction);
        return seat === undefined ? [] : [seat];
      },
      replies: [
        reply({
          form: bidForm,
          params: (_game, { bid, lot }: AuctionData) => (lot ? { standing: bid, spiceOnly: true } : { standing: bid }),
          run: raise,
        }),
        reply({ form: passForm, run: passBid }),
      ],
      close: endTurns,
    },
    opened: closeBids,
    paid: after(Payment, (game, auction: AuctionData, paid) => (paid ? 'sold' : restart(game, auction))),
    sold: finish(true),
    unsold: finish(false),
  },
});

export const bidEscrow: Part = EscrowOwed.on((game, seat, owed) => {
  const auction = game.find(Auction);
  return auction?.bidder === seat ? owed + auction.escrowed : owed;
});
