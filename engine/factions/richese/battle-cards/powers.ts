import { defineCards } from '../../../board/index.ts';
import type { Chapter } from '../../../kernel/index.ts';

export const richeseBattleCards: Chapter = {
  parts: [
    defineCards(
      {
        id: 'mirror-weapon',
        name: 'Mirror Weapon',
        copies: 0,
        summary: 'TODO',
        claim: 'card.special-discard',
        classes: [],
        slots: [],
      },
      {
        id: 'portable-snooper',
        name: 'Portable Snooper',
        copies: 0,
        summary: 'TODO',
        claim: 'card.special-discard',
        classes: [],
        slots: [],
      },
      {
        id: 'residual-poison',
        name: 'Residual Poison',
        copies: 0,
        summary: 'TODO',
        claim: 'card.special-discard',
        classes: [],
        slots: [],
      },
      {
        id: 'stone-burner',
        name: 'Stone Burner',
        copies: 0,
        summary: 'TODO',
        claim: 'card.special-discard',
        classes: [],
        slots: [],
      },
    ),
  ],
};
