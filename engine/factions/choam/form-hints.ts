import { type FieldHints, type PackHints } from '../../board/pack-hints.ts';

/** Whichever card is discarded, the effect is that of the printed one. */
function using(card: string, claim: string): FieldHints {
  return {
    hint: 'nexus-choam.cunning',
    options: (each) =>
      each === card ? claim : ['Discarded for the effect of that card, and not for its own.', 'nexus-choam.cunning'],
  };
}

export const choamHints: PackHints = {
  forms: {
    inflation: {
      face: {
        hint: [
          'Once in a game. This face governs the next turn, and the other face the turn after.',
          'choam.inflation.cycle',
        ],
        options: {
          double: ['All charity is doubled, your income too, and nobody may bribe.', 'choam.inflation.double'],
          cancel: ['No charity for anybody, and no Charity income for you.', 'choam.inflation.cancel'],
        },
      },
    },
    sell: {
      card: [
        'Discard it for spice from the bank: 3 for a duplicate, or 2 for a Worthless card.',
        'choam.sale.duplicate',
      ],
    },
    trade: { card: ['Your ally gets this card, if you both agree on one in return.', 'choam.alliance.trade'] },
    'trade-back': { card: ['CHOAM gets this card for the one that it offered, if it agrees.', 'choam.alliance.trade'] },
    baliset: {
      target: [
        'This player may not move forces into the territory, but may still ship there.',
        'choam.worthless.baliset',
      ],
      territory: [
        'The territory that is closed to their move. It must be one that you occupy.',
        'choam.worthless.baliset',
      ],
      using: using('baliset', 'choam.worthless.baliset'),
    },
    'jubba-cloak': {
      territory: ['You lose no forces to this storm there.', 'choam.worthless.jubba'],
      using: using('jubba-cloak', 'choam.worthless.jubba'),
    },
    'kull-wahad': { using: using('kull-wahad', 'choam.worthless.kull-wahad') },
    kulon: { using: using('kulon', 'choam.worthless.kulon') },
    'trip-to-gamont': {
      target: ["One of this player's forces goes from the board to its reserves.", 'choam.worthless.gamont'],
      from: ['Where that force is taken from.', 'choam.worthless.gamont'],
      elite: ['Yes sends a starred force home, and No an ordinary one.', 'choam.worthless.gamont'],
      using: using('trip-to-gamont', 'choam.worthless.gamont'),
    },
    'la-la-la': {
      target: ['This player gets no free revival in this phase.', 'choam.worthless.la-la-la'],
      using: using('la-la-la', 'choam.worthless.la-la-la'),
    },
    'karama-cash': {
      '*': [
        'How many of each card you discard, for 3 spice each. It takes a Karama, once in a game.',
        'choam.special-karama',
      ],
    },
    'back-ally': {
      spice: [
        "The most that you will pay towards the spice for your ally's forces in this battle.",
        'choam.alliance.support',
      ],
    },
  },
};
