import { type PackHints } from './pack-hints.ts';
import type { Hint } from './presentation.ts';

const BY_SECTOR: Hint = ['How many of those losses fall in each sector.', 'battle.winner-forces.sectors'];

export const boardHints: PackHints = {
  forms: {
    'accept-alliance': {
      accept: { hint: ['Yes makes you allies at once, without a Nexus.', 'alliance.when'], kind: 'alliance-answer' },
    },
    losses: {
      elite: [
        'How many starred forces go to the Tanks. Ordinary ones make up the rest of the loss.',
        'auto.single-casualty',
      ],
      forces: ['How many ordinary forces go to the Tanks.', 'auto.single-casualty'],
      'forces@': BY_SECTOR,
      'elite@': BY_SECTOR,
    },
    aid: { spice: ['Your ally may spend it on a winning bid or a shipment.', 'alliance.pay'] },
  },
};
