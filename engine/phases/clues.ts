import { cluesOf, drewCard, lostCard, lostCards, nothingNew, type Clues } from '../board/clues.ts';
import { without, type boardEvents } from '../board/index.ts';
import type { battleEvents } from './battle/events.ts';
import { cardsIn } from './battle/plan.ts';
import type { biddingEvents } from './bidding/events.ts';
import type { setupEvents } from './setup/events.ts';

export const clues: Clues = {
  ...cluesOf<typeof boardEvents>('board', {
    cardDrawn: drewCard,
    cardGot: nothingNew,
    cardPlayed: lostCard,
    cardLost: lostCard,
    noCardToLose: nothingNew,
  }),
  ...cluesOf<typeof setupEvents>('setup', {
    traitorsDealt: (memory) => memory.rules.seats.forEach((seat) => memory.traitors(seat).draws()),
    traitorsDrawn: (memory, { leaders }) => memory.unheld(leaders, 'Dealt to you, and not kept'),
  }),
  ...cluesOf<typeof biddingEvents>('bidding', {
    handsDeclared: (memory, { hands }) => hands.forEach(({ seat, cards }) => memory.hand(seat).numbers(cards)),
    bought: (memory, _sale, by) => by !== memory.me && memory.lotTo(by),
    cardReceived(memory, { card }, by) {
      if (!memory.lot) memory.row = without(memory.row, [card]);
      memory.seesLot(card, 'Bought');
      memory.lotTo(by);
    },
    boughtIn(memory) {
      const card = memory.lot?.card;
      if (card) memory.note(`${memory.rules.name(card)} was on the block, and went back to the deck unsold.`);
      memory.lotTo(null);
      memory.row = [];
    },
    yetToSettle: nothingNew,
    noChoiceLeft: nothingNew,
    couldNotPay: nothingNew,
  }),
  ...cluesOf<typeof battleEvents>('battle', {
    leaderless: nothingNew,
    planRevealed: (memory, plan, by) => memory.hand(by).has(cardsIn(memory, plan), 'Shown in battle'),
    cardsKept: (memory, { cards }, by) => memory.hand(by).has(cards, 'Shown in battle, and kept'),
    cardsDiscarded: lostCards,
    traitorCalled: (memory, { leader }, by) => memory.traitors(by).has([leader], 'Called in battle', true),
  }),
};
