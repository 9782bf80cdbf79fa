import { EscrowOwed } from '../../board/index.ts';
import {
  after,
  defineCheckpoint,
  defineFrame,
  defineTrigger,
  done,
  endScope,
  passForm,
  reply,
  type Checkpoint,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type Seat,
  type Shows,
  type Trigger,
} from '../../kernel/index.ts';
import { OpenAuction, type AuctionData } from './auction-data.ts';
import { bidForm, releaseBid, standBid } from './bid.ts';
import { biddingEvents } from './events.ts';
import { mayBid, type Lot } from './lot.ts';
import { Payment } from './payment.ts';
import { SilentBids } from './silent.ts';
import { biddingOrder, passBid, passTurn, seatToBid } from './turns.ts';

export interface AuctionShown extends Pick<AuctionData, 'opener' | 'bid' | 'bidder' | 'passed'> {
  declined: Seat[];
  lot: Lot | null;
  order: Seat[];
  /** Who may not bid, which follows from the sizes of hands, public in this phase. */
  out: Seat[];
}

/** Fires as a card from the deck reaches the block, before anybody has looked at it. */
export const BeforeCardOffered: Trigger<void> = defineTrigger('bidding', 'BeforeCardOffered');
/** Fires, as the checkpoint after it opens, for a card that is face down. */
export const BeforeBids: Trigger<void> = defineTrigger('bidding', 'BeforeBids');
export const AuctionPowers: Checkpoint<void> = defineCheckpoint('bidding', 'AuctionPowers');

export function newAuction(opener: Seat): AuctionData {
  return { opener, next: opener, bid: 0, bidder: null, escrowed: 0, passed: [], declined: [] };
}

/**
 * A raise wipes the record of passes, so those who passed are asked again.
 * @rule bidding.re-entry
 */
function raise(game: Game, auction: AuctionData, seat: Seat, bid: number): 'bids' {
  standBid(game, auction, seat, bid);
  auction.passed = [];
  game.tell(seat, biddingEvents.bid({ spice: bid }));
  return passTurn(game, auction, seat);
}

/** @rule bidding.win */
function closeBids(game: Game, auction: AuctionData): 'unsold' | 'paid' {
  if (auction.bidder === null) return 'unsold';
  game.call(Payment, { seat: auction.bidder, price: auction.bid });
  return 'paid';
}

function endTurns(game: Game, auction: AuctionData): 'unsold' | 'paid' | 'opened' {
  if (auction.lot?.method !== 'silent') return closeBids(game, auction);
  game.push(SilentBids, { seats: [...game.rules.seats], answers: {}, held: {} });
  return 'opened';
}

/** @rule q.karama-unfunded */
function restart(game: Game, auction: AuctionData): 'bids' {
  releaseBid(game, auction);
  Object.assign(auction, newAuction(biddingOrder(game, auction)[0]), { opener: auction.opener });
  delete auction.spoken;
  game.announce(biddingEvents.restarted());
  return 'bids';
}

function finish(sold: boolean): (game: Game) => Next<never, boolean> {
  return (game) => {
    endScope(game, 'auction');
    AfterAuction.fire(game);
    return done(sold);
  };
}

export const AfterAuction: Trigger<void> = defineTrigger('bidding', 'AfterAuction');

/** @rule q.technology-richese */
function bringUp(game: Game, { lot }: AuctionData): 'offer' {
  if (!lot) BeforeCardOffered.fire(game);
  return 'offer';
}

/** @rule richese.black-market.claims.atreides */
function offerCard(game: Game, { lot }: AuctionData): 'bids' {
  if (lot?.shown) return 'bids';
  BeforeBids.fire(game);
  AuctionPowers.open(game);
  return 'bids';
}

function show(game: Game, auction: AuctionData): AuctionShown {
  const { opener, bid, bidder, passed, declined = [], lot } = auction;
  const order = biddingOrder(game, auction);
  return {
    opener,
    bid,
    bidder,
    passed,
    declined,
    lot: lot ?? null,
    order,
    out: order.filter((seat) => !mayBid(game, seat, lot)),
  };
}

function loadProblem({ hidden, rules }: Game, { order }: AuctionData, step: string): string | undefined {
  if (order && (order.length !== rules.seats.length || rules.seats.some((seat) => !order.includes(seat))))
    return 'the order of bidding does not name each seat once';
  return ['offer', 'bids', 'opened'].includes(step) && hidden.row.length === 0 ? 'there is no card to sell' : undefined;
}

/** Sells the first card of the row. Its result: whether anybody took it. */
export const Auction: FrameDef<AuctionData, boolean, 'bids' | 'sold'> & Shows<AuctionShown> = defineFrame({
  ...OpenAuction,
  show,
  loadProblem,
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
