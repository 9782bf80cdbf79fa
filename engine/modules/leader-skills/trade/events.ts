import type { PieceId } from '../../../board/index.ts';
import { defineEvents, event, type Seat } from '../../../kernel/index.ts';

export const tradeEvents = defineEvents('leader-skills-trade', {
  paymentDiverted: event(
    'skills.bureaucrat.standing',
    ({ spice, payer, payee }: { spice: number; payer: Seat; payee: Seat }, { name }) =>
      `sent the bank ${spice} of the spice that ${name(payer)} paid ${name(payee)}.`,
  ),
  converged: event('skills.planetologist.standing', () => 'had the Planetologist guide forces from two territories.'),
  spiceGleaned: event(
    'skills.sandmaster.standing',
    ({ spice, at }: { spice: number; at: PieceId }, { name }) => `took ${spice} spice on the way, in ${name(at)}.`,
  ),
  forceSmuggled: event('skills.smuggler.standing', () => 'had the Smuggler carry one of those forces free.'),
  commissionEarned: event(
    'skills.spice-banker.standing',
    ({ spice, payer }: { spice: number; payer: Seat }, { name }) =>
      `earned ${spice} spice on what ${name(payer)} paid the bank, to collect in the Mentat Pause.`,
  ),
  commissionCollected: event(
    'skills.spice-banker.standing',
    ({ spice }: { spice: number }) => `collected ${spice} spice that the Spice Banker had earned.`,
  ),
});
