import { type PackHints } from '../../board/pack-hints.ts';

export const techTokenHints: PackHints = {
  forms: {
    'take-tech': {
      token: {
        hint: [
          'You take this token from the loser. Whenever it is triggered, it earns you 1 spice for each Tech Token that you hold, once in the phase.',
          'tech.income',
        ],
        kind: 'tech-token',
      },
    },
  },
};
