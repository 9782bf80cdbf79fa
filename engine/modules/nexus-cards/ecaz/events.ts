import { describeGroup, type Group, type TerritoryId } from '../../../board/index.ts';
import { defineEvents, event, type Seat } from '../../../kernel/index.ts';

export const ecazCardEvents = defineEvents('nexus-cards-ecaz', {
  sentHome: event(
    'nexus-ecaz.betrayal',
    ({ seat, group, land }: { seat: Seat; group: Group; land: TerritoryId }, wording) =>
      `took ${describeGroup(wording, seat, group)} back from ${wording.name(land)} to reserves.`,
  ),
  asked: event(
    'nexus-ecaz.secret-ally',
    ({ target }: { target: Seat }, { name }) => `asked ${name(target)} about traitors.`,
  ),
  answered: event(
    'nexus-ecaz.secret-ally',
    ({ holds, asker }: { holds: boolean; asker: Seat }, { name }) =>
      `held ${holds ? 'at least one' : 'no'} leader of ${name(asker)} as a traitor.`,
  ),
});
