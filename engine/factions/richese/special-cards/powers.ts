import { defineCards } from '../../../board/index.ts';
import type { Chapter } from '../../../kernel/index.ts';

export const richeseSpecialCards: Chapter = {
  parts: [
    defineCards(
      {
        id: 'distrans',
        name: 'Distrans',
        copies: 0,
        summary: 'TODO',
        claim: 'card.special-discard',
        classes: [],
        slots: [],
      },
      {
        id: 'juice-of-sapho',
        name: 'Juice of Sapho',
        copies: 0,
        summary: 'TODO',
        claim: 'card.special-discard',
        classes: [],
        slots: [],
      },
      {
        id: 'nullentropy-box',
        name: 'Nullentropy Box',
        copies: 0,
        summary: 'TODO',
        claim: 'card.special-discard',
        classes: [],
        slots: [],
      },
      {
        id: 'ornithopter',
        name: 'Ornithopter',
        copies: 0,
        summary: 'TODO',
        claim: 'card.special-discard',
        classes: [],
        slots: [],
      },
      {
        id: 'semuta-drug',
        name: 'Semuta Drug',
        copies: 0,
        summary: 'TODO',
        claim: 'card.special-discard',
        classes: [],
        slots: [],
      },
    ),
  ],
};
