import { without } from '../../board/index.ts';
import type { Game, Seat } from '../../kernel/index.ts';
import { Auction } from './auction.ts';
import { mayBid } from './lot.ts';
import { biddingOrder, seatToBid } from './turns.ts';

/** Whether a card has had its first bid or pass, and has yet to be handed over. This is public. */
export function bidUnderWay(game: Game): boolean {
  const auction = game.find(Auction);
  return auction?.spoken !== undefined && !auction.taken;
}

/** Whether a seat has a standing or a sealed bid, and so needs a place in its hand for the card. */
export function mayYetWin(game: Game, seat: Seat): boolean {
  const { bidder, lot, spoken, taken } = game.find(Auction) ?? {};
  if (taken) return false;
  return bidder ? bidder === seat : lot?.method === 'silent' && spoken?.includes(seat) === true;
}

/** Whether bids are being taken in turn just now, and a seat that may bid has yet to have its first turn. */
export function yetToBid(game: Game, seat: Seat): boolean {
  const auction = game.top(Auction, 'bids');
  return auction !== undefined && !auction.spoken?.includes(seat) && mayBid(game, seat, auction.lot);
}

/**
 * Puts a seat that is `yetToBid` ahead of all the others that are, or behind them, for this card.
 * @rule cards.sapho
 * @rule cards.sapho.once-around
 */
export function moveBidder(game: Game, seat: Seat, place: 'first' | 'last'): void {
  const auction = game.within(Auction);
  const order = biddingOrder(game, auction);
  const due = order.indexOf(seatToBid(game, auction) ?? seat);
  const [behind, ahead] = [without(order.slice(0, due), [seat]), without(order.slice(due), [seat])];
  const coming = place === 'first' ? [seat, ...ahead] : [...ahead, seat];
  auction.order = [...behind, ...coming];
  [auction.next] = coming;
  game.redirect(Auction, 'bids');
}
