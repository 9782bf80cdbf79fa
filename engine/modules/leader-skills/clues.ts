import { cluesOf, drewTraitor, type Clues } from '../../board/clues.ts';
import type { CardId } from '../../board/index.ts';
import type { aftermathEvents } from './aftermath/events.ts';
import type { strengthEvents } from './strength/events.ts';

const SHOWN = 'Shown to your Mentat';

export const clues: Clues = {
  ...cluesOf<typeof strengthEvents>('leader-skills-strength', {
    cardShown(memory, { card }, by) {
      const named = memory.heard('leader-skills-strength:mentat-asked').at(-1)?.data.weapon as CardId | undefined;
      memory.hand(by).has([card], SHOWN);
      if (named && named !== card)
        memory.hand(by).lacks([named], `No ${memory.rules.name(named)}`, 'Your Mentat asked for it');
      memory.note();
    },
    noCardToShow(memory, _data, by) {
      memory.hand(by).hasOnly([], SHOWN);
      memory.note();
    },
  }),
  ...cluesOf<typeof aftermathEvents>('leader-skills-aftermath', {
    traitorsSeen: (memory, { cards }) => memory.unheld(cards, 'Seen in the Traitor deck'),
    drewFromTraitorDeck: drewTraitor,
    traitorsDrawn: (memory, { cards }) => memory.unheld(cards, 'You drew it, and put it back'),
    traitorSwapped(memory, { given }, by) {
      memory.traitors(by).draws();
      memory.unheld([given], 'Shown, and shuffled into the deck');
    },
  }),
};
