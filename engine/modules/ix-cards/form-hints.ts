import { type PackHints } from '../../board/pack-hints.ts';

export const ixCardHints: PackHints = {
  forms: {
    'poison-tooth': {
      use: {
        hint: 'cards.poison-tooth.choice',
        options: {
          true: ['It kills both leaders, but for one defended by Chemistry, and is discarded.', 'cards.poison-tooth'],
          false: ['It kills nobody, and a winner may keep it.', 'cards.poison-tooth.discard'],
        },
      },
    },
  },
  buttons: {
    amal: 'cards.amal',
  },
};
