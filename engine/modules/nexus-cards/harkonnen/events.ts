import { counted, inWords, type LeaderId } from '../../../board/index.ts';
import { defineEvents, event } from '../../../kernel/index.ts';

export const harkonnenCardEvents = defineEvents('nexus-cards-harkonnen', {
  callCancelled: event(
    'nexus-harkonnen.betrayal',
    ({ leader }: { leader: LeaderId }, { name }) =>
      `lost the call, and shuffled the card for ${name(leader)} into the Traitor deck.`,
  ),
  traitorReplaced: event('nexus-harkonnen.betrayal', () => 'drew a Traitor card in place of the one cancelled.'),
  traitorsReturned: event(
    null,
    ({ cards }: { cards: number }) => `shuffled ${counted(cards, 'Traitor card')} into the deck.`,
  ),
  traitorsGivenUp: event(
    null,
    ({ leaders }: { leaders: LeaderId[] }, { name }) => `gave up ${inWords(leaders.map(name))}.`,
  ),
});
