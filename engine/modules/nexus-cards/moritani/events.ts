import type { CardId, TerritoryId } from '../../../board/index.ts';
import type { Terror } from '../../../factions/moritani/terror/stock.ts';
import { defineEvents, event } from '../../../kernel/index.ts';

export const moritaniCardEvents = defineEvents('nexus-cards-moritani', {
  terrorReturned: event(
    'nexus-moritani.betrayal',
    ({ at }: { at: TerritoryId }, { name }) => `sent a Terror token in ${name(at)} back to supply, unseen.`,
  ),
  terrorRegained: event(
    'nexus-moritani.betrayal',
    ({ token }: { token: Terror }, { name }) => `got ${name(token)} back.`,
  ),
  cardKept: event('nexus-moritani.secret-ally', ({ card }: { card: CardId }, { name }) => `kept ${name(card)}.`),
});
