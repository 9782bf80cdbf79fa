import { cluesOf, lostCard, lostCards, nothingNew, showedCard, type Clues } from '../../board/clues.ts';
import type { CardId } from '../../board/index.ts';
import type { cardSaleEvents, economyEvents } from './economy/events.ts';
import type { unplayedEvents, warEvents } from './war/events.ts';

export const clues: Clues = {
  ...cluesOf<typeof cardSaleEvents>('choam-sale', { sold: lostCard }),
  ...cluesOf<typeof economyEvents>('choam-economy', {
    saleDenied: showedCard('Offered for sale, and kept'),
    soldByKarama: lostCards,
    worthlessPlayed: (memory, { using }, by) => memory.hand(by).loses(using),
    worthlessDenied: (memory, { using }, by) => memory.hand(by).has([using], 'Declared, and kept'),
    cardOffered: showedCard('Offered in a trade'),
    traded(memory, { ally }, by) {
      memory.passesUnseen(by, ally);
      memory.passesUnseen(ally, by);
      if (memory.me !== by && memory.me !== ally) return;
      for (const { faction, data } of memory.heard('choam-economy:card-offered').slice(-2)) {
        const [from, to] = faction === by ? [by, ally] : [ally, by];
        memory.passes(from, to, data.card as CardId, 'You traded it');
      }
    },
  }),
  ...cluesOf<typeof warEvents>('choam-war', {
    auditBoughtOff: nothingNew,
    supportPledged: nothingNew,
    supportUnused: nothingNew,
  }),
  ...cluesOf<typeof unplayedEvents>('choam-unplayed', {
    seen(memory, { cards }) {
      memory.hand(memory.other).has(cards, 'Inspected after a battle');
      memory.note();
    },
  }),
};
