import { namesOf, type CardId } from '../../../board/index.ts';
import { defineEvents, event, type Seat } from '../../../kernel/index.ts';
import type { Terms } from './methods.ts';

function describeTerms({ method, direction }: Terms): string {
  if (method === 'normal') return 'by normal bidding';
  return method === 'silent' ? 'in a Silent auction' : `Once Around, to the ${direction}`;
}

export const auctionEvents = defineEvents('richese-auctions', {
  saleAnnounced: event(
    'richese.auction.position',
    ({ when }: { when: 'first' | 'last' }) => `announced that the card from the cache would be sold ${when}.`,
  ),
  saleDenied: event('richese.karama.auction', () => 'sold no card from the cache this turn.'),
  cacheEmpty: event('q.cache-missing', () => 'The cache had no card left to sell.'),
  cacheSeen: event(
    'richese.auction.reveal',
    ({ cards }: { cards: CardId[] }, wording) => `had the choice of ${namesOf(wording, cards)}.`,
  ),
  cardPicked: event(
    'richese.auction.reveal',
    ({ card }: { card: CardId }, { name }) => `picked ${name(card)} from the cache, and showed it.`,
  ),
  cardOffered: event('richese.auction.reveal', (terms: Terms) => `offered it ${describeTerms(terms)}.`),
  paymentReceived: event(null, ({ spice }: { spice: number }) => `received ${spice} spice for it.`),
  unsoldTaken: event(
    'richese.auction.unsold',
    ({ card }: { card: CardId }, { name }) => `took ${name(card)} for nothing.`,
  ),
  unsoldRemoved: event(
    'richese.auction.unsold',
    ({ card }: { card: CardId }, { name }) => `removed ${name(card)} from the game.`,
  ),
  blackMarketOffered: event(
    'richese.black-market',
    (terms: Terms) => `offered a card from their hand, face down, ${describeTerms(terms)}.`,
  ),
  blackMarketPitched: event('richese.black-market.claims', ({ pitch }: { pitch: string }) => `said of it: “${pitch}”`),
  blackMarketDenied: event('richese.karama.black-market', () => 'kept the card.'),
  blackMarketUnsold: event('richese.black-market.unsold', () => 'had no bid, and kept the card.'),
  blackMarketChosen: event('richese.black-market', ({ card }: { card: CardId }, { name }) => `put up ${name(card)}.`),
  blackMarketTakenBack: event(
    'richese.black-market.unsold',
    ({ card }: { card: CardId }, { name }) => `took back ${name(card)}.`,
  ),
  giftGiven: event(
    'richese.alliance.gift',
    ({ ally }: { ally: Seat }, { name }) => `gave ${name(ally)} a Richese card.`,
  ),
  giftReceived: event('richese.alliance.gift', ({ card }: { card: CardId }, { name }) => `got ${name(card)}.`),
  noRoomForGift: event('richese.alliance.gift', () => 'had no room for the card.'),
  giftDenied: event('richese.karama.gift', () => 'kept the card.'),
  purchasePaid: event(
    'richese.special-karama',
    ({ spice }: { spice: number }) => `paid ${spice} spice for a card from the cache.`,
  ),
  purchaseReceived: event('richese.special-karama', ({ card }: { card: CardId }, { name }) => `got ${name(card)}.`),
});
