import { counted, type PieceId } from '../../../board/index.ts';
import { defineEvents, event, type Seat } from '../../../kernel/index.ts';

export const noFieldEvents = defineEvents('richese-no-field', {
  denied: event('richese.karama.no-field', () => 'had no No-Field for this shipment.'),
  revealed: event(
    null,
    ({ at, token, forces }: { at: PieceId; token: number; forces: number }, { name }) =>
      `revealed the No-Field in ${name(at)} as the ${token}: ${counted(forces, 'force')}.`,
  ),
  loanOffered: event(
    'richese.alliance.no-field.offer',
    ({ ally, token }: { ally: Seat; token: number }, { name }) => `offered the No-Field ${token} to ${name(ally)}.`,
  ),
  loanWithdrawn: event(
    'richese.alliance.no-field.offer',
    ({ ally }: { ally: Seat }, { name }) => `withdrew the No-Field offered to ${name(ally)}.`,
  ),
  loanRevealed: event(
    'richese.alliance.no-field',
    ({ token }: { token: number }) => `revealed the lent No-Field as the ${token}.`,
  ),
});
