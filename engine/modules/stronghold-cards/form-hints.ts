import { type PackHints } from '../../board/pack-hints.ts';

export const strongholdCardHints: PackHints = {
  forms: {
    'borrow-advantage': {
      stronghold: {
        hint: [
          "You have this stronghold's advantage in the battle in the Hidden Mobile Stronghold.",
          'strongholds.hms',
        ],
        kind: 'advantage',
      },
    },
  },
};
