import { type PackHints } from '../../board/pack-hints.ts';

export const guildHints: PackHints = {
  forms: {
    'guild-timing': {
      when: {
        hint: 'guild.timing',
        options: {
          now: ['You ship and move at once, ahead of your place in storm order.', 'guild.timing'],
          later: ['You wait, and are asked again before each later turn.', 'guild.timing'],
        },
      },
    },
    'karama-embargo': {
      target: [
        'Spend a Karama, once in a game: this player may not ship from off the planet this turn.',
        'guild.special-karama',
      ],
    },
  },
};
