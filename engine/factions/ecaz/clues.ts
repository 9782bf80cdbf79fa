import { cluesOf, lostCard, type Clues } from '../../board/clues.ts';
import type { ambassadorEvents } from './ambassadors/events.ts';
import type { ecazEvents } from './events.ts';

const SEEN = 'Seen by an Ambassador';

export const clues: Clues = {
  ...cluesOf<typeof ecazEvents>('ecaz', {
    loyalLeaderShown: (memory, { leader }) => memory.unheld([leader], 'Shown to be loyal', true),
  }),
  ...cluesOf<typeof ambassadorEvents>('ecaz-ambassadors', {
    cardSold: lostCard,
    cardDiscarded: lostCard,
    handSeen(memory, { cards }) {
      memory.hand(memory.other).hasOnly(cards, SEEN);
      memory.note();
    },
    traitorSeen(memory, { leader }) {
      if (leader) memory.traitors(memory.other).has([leader], SEEN);
      memory.note();
    },
  }),
};
