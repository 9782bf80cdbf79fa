import { counted, inWords, type CardId } from '../../board/index.ts';
import { defineEvents, event, type Seat } from '../../kernel/index.ts';

export const biddingEvents = defineEvents('bidding', {
  handsDeclared: event(
    'bidding.hand-count',
    ({ hands }: { hands: { seat: Seat; cards: number }[] }, { name }) =>
      `Cards in hand: ${hands.map(({ seat, cards }) => `${name(seat)} ${cards}`).join(', ')}.`,
  ),
  rowDealt: event(
    'bidding.row',
    ({ cards }: { cards: number }) => `The row for auction holds ${counted(cards, 'card')}.`,
  ),
  bid: event('bidding.raise', ({ spice }: { spice: number }) => `bid ${spice}.`),
  passed: event('bidding.raise', () => 'passed.'),
  timeCalled: event(
    'bidding.time-limit',
    ({ bidder }: { bidder: Seat }, { name }) => `called time on ${name(bidder)}.`,
  ),
  bidsOpened: event(
    'richese.silent',
    ({ bids }: { bids: { seat: Seat; spice: number }[] }, { name }) =>
      `The bids were opened: ${inWords(bids.map(({ seat, spice }) => `${name(seat)} ${spice}`))}.`,
  ),
  yetToSettle: event('auto.auction-payment', () => 'won the auction, and has yet to settle.'),
  noChoiceLeft: event('auto.auction-payment', () => 'had no choice left of how to settle.'),
  couldNotPay: event('q.karama-unfunded', ({ price }: { price: number }) => `could not pay ${price}.`),
  restarted: event('q.karama-unfunded', () => 'The auction for that card began again.'),
  bought: event(null, ({ price }: { price: number }) =>
    price > 0 ? `bought the card for ${price}.` : 'took the card for nothing.',
  ),
  cardReceived: event(null, ({ card }: { card: CardId }, { name }) => `got ${name(card)}.`),
  boughtIn: event(
    'bidding.bought-in',
    ({ cards }: { cards: number }) => `Nobody bid, and ${counted(cards, 'card')} went back on top of the deck.`,
  ),
  unsoldShuffled: event('q.bought-in-order', () => 'They were shuffled first.'),
});
