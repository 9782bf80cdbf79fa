import { type PackHints } from '../../board/pack-hints.ts';

export const tleilaxuHints: PackHints = {
  forms: {
    'replace-forces': {
      to: ['Your forces take the place of those sent home, up to as many, for nothing.', 'tleilaxu.dancers.replace'],
      forces: ['How many come from your reserves.', 'tleilaxu.dancers.replace'],
      'forces@': ['More may come from anywhere on Arrakis.', 'tleilaxu.dancers.replace'],
    },
    'swap-dancer': {
      leader: [
        'This Face Dancer is shuffled into the Traitor deck, and you draw one, which may be the same.',
        'tleilaxu.dancers.swap',
      ],
    },
    'raise-limit': {
      target: ['This faction may revive up to 5 forces in this turn, in place of 3.', 'tleilaxu.limit'],
    },
    'ask-leader': {
      leader: [
        'The Tleilaxu refuse or name a price. If you then pay it, this leader returns.',
        'tleilaxu.early-leader',
      ],
    },
    'name-price': {
      spice: ['If they accept, they pay this, and the leader returns to them.', 'tleilaxu.early-leader'],
    },
    'make-ghola': { leader: ['You pay to revive this leader, who then fights for you.', 'tleilaxu.ghola'] },
    'make-unseen-ghola': {
      faction: [
        'The first of its leaders to be killed unseen is turned up. You pay its price, and it fights for you.',
        'tleilaxu.ghola.unseen',
      ],
    },
    'stop-revival': {
      target: ['Spend a Karama, once in a game, to stop this player from reviving.', 'tleilaxu.special-karama'],
    },
  },
  buttons: {
    'face-dancer': [
      "The winner's leader dies, and its forces there go to reserves. Yours may take their place.",
      'tleilaxu.dancers.forces',
    ],
    'accept-price': [
      'You pay the Tleilaxu, and the leader returns. It is your one leader revival for the turn.',
      'tleilaxu.early-leader.limit',
    ],
  },
};
