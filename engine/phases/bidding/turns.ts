import { distinct, seatsFrom, startingWith, stormOrder } from '../../board/index.ts';
import type { Game, Seat } from '../../kernel/index.ts';
import type { AuctionData } from './auction-data.ts';
import { biddingEvents } from './events.ts';
import { mayBid } from './lot.ts';

export function biddingOrder(game: Game, { order, opener }: AuctionData): Seat[] {
  return order ?? seatsFrom(game, opener);
}

function turnsFrom(game: Game, { order }: AuctionData, first: Seat): Seat[] {
  return startingWith(order ?? stormOrder(game), first);
}

/**
 * The seat to bid or pass; none once all but the high bidder have passed in succession.
 * @rule bidding.raise
 * @rule bidding.win
 */
export function seatToBid(game: Game, auction: AuctionData): Seat | undefined {
  const { next, bidder, passed, lot } = auction;
  if (lot?.method === 'silent') return undefined;
  return turnsFrom(game, auction, next).find(
    (seat) => seat !== bidder && !passed.includes(seat) && mayBid(game, seat, lot),
  );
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

/** @rule bidding.raise */
export function passTurn(game: Game, auction: AuctionData, seat: Seat): 'bids' {
  auction.next = turnsFrom(game, auction, seat)[1];
  if (!auction.spoken?.includes(seat)) (auction.spoken ??= []).push(seat);
  if (auction.order) closeTurns(auction, auction.order, seat);
  return 'bids';
}

/** @rule auto.standing-orders.bids */
function noteDeclined(auction: AuctionData, seat: Seat): void {
  auction.declined = distinct([...(auction.declined ?? []), seat]);
}

export function passBid(game: Game, auction: AuctionData, seat: Seat): 'bids' {
  auction.passed.push(seat);
  noteDeclined(auction, seat);
  game.tell(seat, biddingEvents.passed());
  return passTurn(game, auction, seat);
}
