import { counted, type LeaderId } from '../../../board/index.ts';
import { defineEvents, event } from '../../../kernel/index.ts';

export const tleilaxuCardEvents = defineEvents('nexus-cards-tleilaxu', {
  dancerCancelled: event(
    'nexus-tleilaxu.betrayal',
    ({ leader }: { leader: LeaderId }, { name }) => `gained nothing by the Face Dancer for ${name(leader)}.`,
  ),
  dancersReplaced: event(
    'nexus-tleilaxu.cunning',
    ({ count }: { count: number }) => `replaced ${counted(count, 'revealed Face Dancer')}.`,
  ),
  revivalPaid: event('nexus-tleilaxu.secret-ally', ({ spice }: { spice: number }) => `paid ${spice} spice for that.`),
});
