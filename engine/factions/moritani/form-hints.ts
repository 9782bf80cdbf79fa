import { reserveHints, type PackHints } from '../../board/pack-hints.ts';
import type { Hint } from '../../board/presentation.ts';

/** For `licensedSite`. */
export const LICENCE_HINT: Hint = [
  'Yes spends the Nexus card, and the token may go in any territory, even one with Terror.',
  'nexus-moritani.cunning',
];

export const moritaniHints: PackHints = {
  forms: {
    encamp: { to: ['Your 6 starting forces begin here.', 'moritani.start-forces'] },
    'place-terror': {
      token: ['It lies face down. When another faction enters, you may reveal it for its effect.', 'terror.trigger'],
      nexus: LICENCE_HINT,
      at: ['Where it waits. Everybody sees that a token is there, but not which.', 'terror.face-down'],
    },
    terror: {
      token: [
        'A token that you reveal takes effect at once. One that you leave hidden waits for a later entry.',
        'terror.decline',
      ],
      alliance: {
        hint: 'enemy.offer',
        options: {
          false: ['It takes effect now.', 'terror.trigger'],
          true: [
            'If they accept, you are allies, any old alliances end, and the token returns unseen. If not, you must reveal it.',
            'enemy.accept',
          ],
        },
      },
    },
    rob: {
      take: {
        hint: ['Robbery gives one of these.', 'terror.robbery'],
        options: {
          spice: ['You take it from the entrant, rounded up.', 'terror.robbery'],
          card: [
            'You draw it from the deck. If your hand was full, you then discard a card of your choice.',
            'terror.robbery-full-hand',
          ],
        },
      },
    },
    'shed-card': { card: ['This card is discarded, since your hand is over its limit.', 'terror.robbery-full-hand'] },
    'discard-excess': {
      card: ['This card is discarded, since Atomics has lowered your hand limit.', 'terror.atomics-hand-limit'],
    },
    'give-card': { card: ['The entrant gets this card.', 'terror.sabotage-gift'] },
    'sneak-attack': {
      ...reserveHints('land there from your reserves, for nothing', 'terror.sneak-attack'),
      to: ['The sector where they land.', 'terror.sneak-attack'],
    },
    'retain-card': {
      card: ['You keep this one of the cards that you played, although you lost.', 'moritani.ally-keeps-card'],
    },
    assassinate: {
      leader: [
        'You show this Traitor card. If the leader is alive, it dies, and the bank pays you its strength.',
        'assassinate.kill',
      ],
    },
    'karama-dictate': {
      '*': {
        hint: [
          "Spend a Karama, once in a game, to settle the fate of each of the winner's cards.",
          'moritani.special-karama',
        ],
        options: {
          discard: ['They lose it.', 'moritani.special-karama'],
          keep: ['It stays in their hand.', 'moritani.special-karama'],
          free: ['The usual rule applies.', 'battle.winner-cards'],
        },
      },
    },
  },
};
