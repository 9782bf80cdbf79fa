import { cluesOf, type Clues } from '../../board/clues.ts';
import { Cards } from '../../board/index.ts';
import type { disclosureEvents } from './disclosure.ts';
import type { atreidesEvents } from './events.ts';

export const clues: Clues = {
  ...cluesOf<typeof atreidesEvents>('atreides', {
    cardSeen: (memory, { card }) => memory.seesLot(card, 'Seen at auction'),
  }),
  ...cluesOf<typeof disclosureEvents>('disclosure', {
    told(memory, { value }, by) {
      if (memory.rules.find(Cards, String(value))) memory.hand(by).has([String(value)], 'Told to prescience');
    },
  }),
};
