import { gatherHints, type PackHints } from '../../board/pack-hints.ts';

export const fremenHints: PackHints = {
  forms: {
    ride: {
      from: [
        "Any of your forces in the worm's territory may ride it. Your own move is not used up.",
        'fremen.worm-ride',
      ],
      to: ['The riders land here, at any distance. The worm harms nobody there.', 'fremen.worm-ride'],
      ...gatherHints('ride', 'fremen.worm-ride'),
    },
    'place-worm': {
      territory: ['A worm appears there, and devours spice and forces as any worm does.', 'fremen.extra-worm'],
    },
    'karama-worm': {
      territory: [
        'Spend a Karama, once in a game: a worm appears there, and devours spice and forces as any worm does.',
        'fremen.special-karama',
      ],
    },
  },
};
