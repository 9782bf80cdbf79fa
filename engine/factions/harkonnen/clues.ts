import { cluesOf, drewTraitor, type Clues } from '../../board/clues.ts';
import type { harkonnenEvents } from './events.ts';

export const clues: Clues = cluesOf<typeof harkonnenEvents>('harkonnen', {
  traitorsRedrawn: drewTraitor,
  cardsTaken(memory, { from }, by) {
    memory.passesUnseen(from, by);
    // As many go back, and no public event says when.
    memory.passesUnseen(by, from);
  },
  cardsReceived: (memory, { cards }, by) =>
    cards.forEach((card) => memory.passes(memory.other, by, card, 'Taken from you')),
  cardGivenBack: (memory, { to, card }, by) => memory.passes(by, to, card, 'You handed it over'),
});
