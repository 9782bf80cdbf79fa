import { defineEvents, event, type Seat } from '../../kernel/index.ts';
import type { TechToken } from './tokens.ts';

export const techEvents = defineEvents('tech-tokens', {
  dealt: event('tech.setup', ({ token }: { token: TechToken }, { name }) => `took the ${name(token)} token.`),
  income: event(
    'tech.income',
    ({ spice, token }: { spice: number; token: TechToken }, { name }) =>
      `collected ${spice} spice from the ${name(token)} token.`,
  ),
  captured: event(
    'tech.capture',
    ({ token, from }: { token: TechToken; from: Seat }, { name }) =>
      `took the ${name(token)} token from ${name(from)}.`,
  ),
});
