import { namesOf, type CardId } from '../../../board/index.ts';
import { defineEvents, event, type Seat } from '../../../kernel/index.ts';

/** A set of its own, since the Ixian Nexus card also replaces a purchase in a game without the Ixians. */
export const replacementEvents = defineEvents('ixians-replacement', {
  discarded: event(null, ({ card }: { card: CardId }, { name }) => `discarded ${name(card)}, the card just bought.`),
});

export const biddingEvents = defineEvents('ixians-bidding', {
  rowSeen: event(null, ({ cards }: { cards: CardId[] }, wording) => `saw ${namesOf(wording, cards)}.`),
  startingCardsDealt: event('ixians.starting-card', () => 'kept one card, and dealt the others at random.'),
  startingCardKept: event('ixians.starting-card', ({ card }: { card: CardId }, { name }) => `kept ${name(card)}.`),
  startingCardReceived: event('ixians.starting-card', ({ card }: { card: CardId }, { name }) => `got ${name(card)}.`),
  noExtraCard: event('ixians.bidding.pool', () => 'had no extra card to draw, and saw none.'),
  extraCardDenied: event('ixians.karama.pool', () => 'drew no extra card, and saw none.'),
  cardPutBack: event(
    'ixians.bidding.pool',
    ({ card, to }: { card: CardId; to: 'top' | 'bottom' }, { name }) => `put ${name(card)} at the ${to} of the deck.`,
  ),
  rowShuffled: event('ixians.bidding.shuffle', () => 'put one card back, and the row was shuffled.'),
  replacementDenied: event(
    'ixians.karama.alliance',
    ({ ally }: { ally: Seat }, { name }) => `left ${name(ally)} with the card bought.`,
  ),
  technologyUsed: event(
    'ixians.technology',
    () => 'took the card up for auction, and put one of their own in its place.',
  ),
  cardsExchanged: event(
    'ixians.technology',
    ({ given, taken }: { given: CardId; taken: CardId }, { name }) => `gave up ${name(given)}, and got ${name(taken)}.`,
  ),
  technologyDenied: event('ixians.karama.technology', () => 'kept their own card.'),
});
