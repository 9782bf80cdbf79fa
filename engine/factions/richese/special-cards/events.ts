import type { CardId } from '../../../board/index.ts';
import { defineEvents, event, type Seat } from '../../../kernel/index.ts';

export const specialCardEvents = defineEvents('richese-special-cards', {
  distransPlayed: event('cards.distrans', ({ to }: { to: Seat }, { name }) => `gave ${name(to)} a card.`),
  cardHandedOver: event('cards.distrans', ({ card }: { card: CardId }, { name }) => `handed over ${name(card)}.`),
  noRoomForCard: event(
    'cards.distrans',
    ({ to }: { to: Seat }, { name }) => `showed Distrans, but ${name(to)} had no room.`,
  ),
  becameAggressor: event('cards.sapho', () => 'became the aggressor.'),
  placeChosen: event('cards.sapho', ({ place }: { place: 'first' | 'last' }) => `chose to go ${place}.`),
  longFlight: event('cards.ornithopter', () => 'may move a group 3 territories.'),
  twoFlights: event('cards.ornithopter', () => 'may move two different groups.'),
  salvagePlayed: event(null, ({ card }: { card: CardId }, { name }) => `played ${name(card)}.`),
  discardsSeen: event(
    null,
    ({ cards }: { cards: CardId[] }, { name }) => `looked through ${cards.map((card) => name(card)).join(', ')}.`,
  ),
  discardTaken: event(
    null,
    ({ played }: { played: CardId }, { name }) => `took a card from the discards, and left ${name(played)} on top.`,
  ),
  discardReceived: event(null, ({ card }: { card: CardId }, { name }) => `got ${name(card)}.`),
});
