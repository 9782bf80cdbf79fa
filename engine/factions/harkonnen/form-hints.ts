import { type PackHints } from '../../board/pack-hints.ts';

export const harkonnenHints: PackHints = {
  forms: {
    captive: {
      fate: {
        hint: ['What becomes of the leader that you have captured.', 'harkonnen.capture'],
        options: {
          keep: 'harkonnen.capture-keep',
          kill: ['The leader goes face down to the Tanks, and the bank pays you.', 'harkonnen.capture-kill'],
        },
      },
    },
    'karama-swap': {
      target: ['Spend a Karama, once in a game, to take cards blind from this hand.', 'harkonnen.special-karama'],
      cards: [
        'How many you take. You look at them, and then give back as many of your choice.',
        'harkonnen.special-karama',
      ],
    },
    'give-back': { card: ['This card goes to the player that you took from.', 'harkonnen.special-karama'] },
  },
};
