import { defineCards } from '../../../board/index.ts';
import type { Chapter } from '../../../kernel/index.ts';

export const ixCardsSpecials: Chapter = {
  parts: [
    defineCards(
      { id: 'amal', name: 'Amal', copies: 1, summary: 'TODO', claim: 'card.special-discard', classes: [], slots: [] },
      {
        id: 'harvester',
        name: 'Harvester',
        copies: 1,
        summary: 'TODO',
        claim: 'card.special-discard',
        classes: [],
        slots: [],
      },
      {
        id: 'thumper',
        name: 'Thumper',
        copies: 1,
        summary: 'TODO',
        claim: 'card.special-discard',
        classes: [],
        slots: [],
      },
      {
        id: 'kull-wahad',
        name: 'Kull Wahad',
        copies: 1,
        summary: 'TODO',
        claim: 'card.special-discard',
        classes: ['worthless'],
        slots: ['weapon', 'defense'],
      },
    ),
  ],
};
