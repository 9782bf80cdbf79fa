import { cluesOf, drewTraitor, nothingNew, showedCard, type Clues } from '../../board/clues.ts';
import { Leaders, traitorCards } from '../../board/index.ts';
import type { nexusDeckEvents } from './deck/events.ts';
import type { ecazCardEvents } from './ecaz/events.ts';
import type { harkonnenCardEvents } from './harkonnen/events.ts';
import type { moritaniCardEvents } from './moritani/events.ts';
import type { richeseCardEvents } from './richese/events.ts';
import type { tleilaxuCardEvents } from './tleilaxu/events.ts';

const ONCE_YOURS = 'You held it, and put it back';

export const clues: Clues = {
  ...cluesOf<typeof nexusDeckEvents>('nexus-cards-deck', {
    cardSeen: nothingNew,
    // No other public event tells of the draw before a card is returned.
    played: (memory, { card, panel }, by) =>
      card === 'harkonnen' && panel !== 'betrayal' && memory.traitors(by).draws(),
    traitorsDrawn: (memory, { cards }) => memory.unheld(cards, ONCE_YOURS),
  }),
  ...cluesOf<typeof harkonnenCardEvents>('nexus-cards-harkonnen', {
    callCancelled: (memory, { leader }) => memory.unheld([leader], 'Shown, and shuffled into the deck'),
    traitorReplaced: drewTraitor,
    traitorsReturned: (memory, _data, by) => memory.traitors(by).mayLose(true),
    traitorsGivenUp: (memory, { leaders }) => memory.unheld(leaders, ONCE_YOURS),
  }),
  ...cluesOf<typeof tleilaxuCardEvents>('nexus-cards-tleilaxu', {
    dancersReplaced(memory, _data, by) {
      memory.traitors(by).losesFaceUp();
      memory.traitors(by).draws();
    },
  }),
  ...cluesOf<typeof richeseCardEvents>('nexus-cards-richese', { purchaseVoided: (memory) => memory.lotTo(null) }),
  ...cluesOf<typeof moritaniCardEvents>('nexus-cards-moritani', { cardKept: showedCard('Shown in battle, and kept') }),
  ...cluesOf<typeof ecazCardEvents>('nexus-cards-ecaz', {
    answered(memory, { holds, asker }, by) {
      memory.note();
      // Face Dancers are no traitors, so the Tleilaxu always answer no.
      if (by === 'tleilaxu') return;
      const { rules } = memory;
      const leaders = traitorCards(rules).filter((id) => rules.find(Leaders, id)?.faction === asker);
      const [whose, how] = [`leader of ${rules.name(asker)}`, 'Answered to a Nexus card'];
      if (holds) memory.traitors(by).hasOneOf(leaders, `Some ${whose}`, how);
      else memory.traitors(by).lacks(leaders, `No ${whose}`, how);
    },
  }),
};
