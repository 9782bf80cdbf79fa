import { defineEvents, event, type Seat } from '../../kernel/index.ts';

export const dealEvents = defineEvents('deals', {
  bribed: event(
    'bribe.escrow',
    ({ to, spice }: { to: Seat; spice: number }, { name }) => `bribed ${name(to)} with ${spice} spice.`,
  ),
  confided: event('secrecy.allies', ({ text }: { text: string }) => `confided: “${text}”`),
});
