import { freeReturnHints, groupHints, type PackHints } from '../../board/pack-hints.ts';

export const emperorHints: PackHints = {
  forms: {
    gift: { spice: ['Your ally gets it, and may spend it at once.', 'emperor.ally-gift'] },
    'fund-revival': groupHints(
      "return from your ally's Tanks, beyond its limit, at your expense",
      'emperor.ally-revival',
    ),
    'karama-revive': freeReturnHints(3, 'emperor.special-karama'),
  },
};
