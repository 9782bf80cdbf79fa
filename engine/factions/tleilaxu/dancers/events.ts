import {
  counted,
  describeGroup,
  inWords,
  namesOf,
  RESERVES,
  type Group,
  type LeaderId,
  type PieceId,
} from '../../../board/index.ts';
import { defineEvents, event, type Seat, type Wording } from '../../../kernel/index.ts';

interface Source {
  at: PieceId;
  forces: number;
}

function describeSources(sources: readonly Source[], { name }: Wording): string {
  const origin = (at: PieceId): string => (at === RESERVES ? 'reserves' : name(at));
  return inWords(sources.map(({ at, forces }) => `${counted(forces, 'force')} from ${origin(at)}`));
}

export const dancerEvents = defineEvents('tleilaxu-dancers', {
  dealt: event(
    'tleilaxu.dancers.setup',
    ({ count }: { count: number }) => `drew ${count} Face Dancers from the unused Traitor cards.`,
  ),
  drawn: event(null, ({ leaders }: { leaders: LeaderId[] }, wording) => `drew ${namesOf(wording, leaders)}.`),
  barred: event(null, ({ reason }: { reason: string }) => reason),
  revealed: event(
    'tleilaxu.dancers.reveal',
    ({ leader }: { leader: LeaderId }, { name }) => `revealed ${name(leader)} as a Face Dancer.`,
  ),
  forcesSentHome: event(
    'tleilaxu.dancers.forces',
    ({ seat, group }: { seat: Seat; group: Group }, wording) =>
      `took ${describeGroup(wording, seat, group)} back to reserves.`,
  ),
  forcesReplaced: event(
    'tleilaxu.dancers.replace',
    ({ sources, to }: { sources: Source[]; to: PieceId }, wording) =>
      `put ${describeSources(sources, wording)} in ${wording.name(to)}.`,
  ),
  renewed: event(
    'tleilaxu.dancers.cycle',
    ({ count }: { count: number }) => `shuffled all ${count} Face Dancers back, and drew ${count} anew.`,
  ),
  swapped: event('tleilaxu.dancers.swap', () => 'shuffled a Face Dancer into the Traitor deck, and drew one.'),
  swapDenied: event('tleilaxu.karama.swap', () => 'kept the same Face Dancers this turn.'),
});
