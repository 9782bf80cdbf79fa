import { cluesOf, lostCard, showedCard, type Clues } from '../../board/clues.ts';
import type { moritaniEvents } from './events.ts';
import type { terrorEvents } from './terror/events.ts';

const kept = showedCard('Shown in battle, and kept');

export const clues: Clues = {
  ...cluesOf<typeof moritaniEvents>('moritani', {
    cardKept: kept,
    cardDictated: (memory, data, by) => (data.fate === 'discard' ? lostCard : kept)(memory, data, by),
    traitorShown: (memory, { leader }, by) => memory.traitors(by).has([leader], 'Shown for an assassination', true),
    traitorReplaced(memory, { leader }, by) {
      memory.traitors(by).draws();
      memory.unheld([leader], 'Set aside after an assassination', true);
    },
    traitorDrawn: (memory, { leaders }) => memory.unheld(leaders, 'Once your traitor'),
  }),
  ...cluesOf<typeof terrorEvents>('moritani-terror', {
    cardDiscarded: lostCard,
    cardGiven: (memory, { to }, by) => memory.passesUnseen(by, to),
    cardReceived: (memory, { card }, by) => memory.passes(memory.other, by, card, 'You handed it over'),
  }),
};
