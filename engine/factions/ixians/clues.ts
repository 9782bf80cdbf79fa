import { cluesOf, lostCard, nothingNew, type Clues } from '../../board/clues.ts';
import { distinct, without } from '../../board/index.ts';
import type { biddingEvents, replacementEvents } from './bidding/events.ts';

export const clues: Clues = {
  ...cluesOf<typeof replacementEvents>('ixians-replacement', { discarded: lostCard }),
  ...cluesOf<typeof biddingEvents>('ixians-bidding', {
    rowSeen(memory, { cards }) {
      memory.row = cards;
      memory.note();
    },
    cardPutBack(memory, { card }) {
      memory.row = without(memory.row, [card]);
      memory.note();
    },
    startingCardKept(memory, { card }) {
      const rest = distinct(without(memory.row, [card]));
      const words = `One of ${rest.map((id) => memory.rules.name(id)).join(', ')}`;
      for (const seat of memory.rules.seats)
        memory.hand(seat).hasOneOf(rest, words, 'Dealt from the cards that you saw');
    },
    startingCardReceived: nothingNew,
    technologyUsed(memory, _data, by) {
      memory.lotTo(by);
      memory.lotFrom(by);
    },
    cardsExchanged(memory, { given, taken }) {
      memory.row = without(memory.row, [taken]);
      memory.seesLot(given, 'You put it up for auction');
    },
  }),
};
