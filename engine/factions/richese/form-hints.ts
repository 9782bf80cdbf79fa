import { AID_HINT, type FieldHints, type FormHints, type PackHints } from '../../board/pack-hints.ts';
import type { Hint } from '../../board/presentation.ts';

const TERMS: FormHints = {
  method: {
    hint: ['How the bids are made.', 'richese.auction.reveal'],
    options: {
      normal: ['Bids go round until all but one have passed.', 'bidding.win'],
      'once-around': ['Each player has one chance to raise or pass, and Richese is last.', 'richese.once-around'],
      silent: ['Each player seals one bid. The highest wins, and a tie goes by storm order.', 'richese.silent'],
    },
  },
  direction: {
    hint: ['The later a player bids, the more bids it has heard.', 'richese.once-around'],
    options: {
      right: ['The player on the right of Richese starts.', 'richese.once-around'],
      left: ['The player on the left of Richese starts.', 'richese.once-around'],
    },
  },
};

export function noField(hint: Hint): FieldHints {
  return {
    hint,
    options: (token) => [
      token === '0'
        ? 'A bluff: no forces come when it is revealed.'
        : `Becomes ${token} forces from reserves when revealed, or all if they are fewer.`,
      'richese.no-field.forces',
    ],
  };
}

/** For `landingField` and `escortField`. */
export const LANDING_HINTS: FormHints = {
  to: ['Where it lands. A stronghold is usually half the fare of anywhere else.', 'shipment.cost'],
  forces: ['How many ordinary forces land beside it, in the open.', 'richese-world.high'],
};

export const richeseHints: PackHints = {
  forms: {
    'cache-position': {
      when: {
        hint: ['When a card from your cache is auctioned in this phase.', 'richese.auction.position'],
        options: {
          first: ['Before the cards from the deck.', 'richese.auction.position'],
          last: ['After them, even if they end with everybody passing.', 'richese.auction.last-after-pass'],
        },
      },
    },
    'cache-card': { card: ['This card is shown to everybody, and auctioned.', 'richese.auction.reveal'] },
    'cache-method': TERMS,
    'cache-unsold': {
      fate: {
        hint: ['Nobody bid for the card.', 'richese.auction.unsold'],
        options: {
          take: ['It joins your hand.', 'richese.auction.unsold'],
          remove: ['Nobody can have it again.', 'richese.auction.unsold'],
        },
      },
    },
    'black-market': {
      card: [
        'This card is auctioned face down. You are paid if it sells, and keep it if nobody bids.',
        'richese.black-market',
      ],
      ...TERMS,
      pitch: 'richese.black-market.claims',
    },
    'gift-card': { card: ['Your ally gets this card, if its hand has room.', 'richese.alliance.gift'] },
    'karama-cache': {
      card: [
        'Spend a Karama and 3 spice, once in a game, to take this card. Nobody sees which.',
        'richese.special-karama',
      ],
    },
    'ship-no-field': {
      token: noField([
        'It lands face down for the price of one force, and counts as one until it is revealed.',
        'richese.no-field.ship',
      ]),
      ...LANDING_HINTS,
      aid: AID_HINT,
    },
    'lend-no-field': {
      token: {
        hint: ['Your ally may ship with this token in this turn. It is revealed at once.', 'richese.alliance.no-field'],
        options: (token) =>
          token === 'none'
            ? undefined
            : [`Lands ${token} of their reserves, or all if they are fewer.`, 'richese.alliance.no-field'],
      },
    },
    'ship-lent-no-field': {
      to: [
        'The token is revealed here, and that many of your reserves land. This is your shipment for the turn.',
        'richese.alliance.no-field',
      ],
      forces: ['How many more come along, for nothing.', 'skills.smuggler.no-field'],
      elite: ['How many of those that land are starred forces.', 'richese.alliance.no-field.turn'],
      aid: AID_HINT,
    },
    'stone-burner': {
      kill: {
        hint: ['Either way, the side with more undialed forces wins.', 'cards.stone-burner.winner'],
        options: {
          true: ['Both leaders die, whatever the defenses.', 'cards.stone-burner.choice'],
          false: ['It kills neither. The other weapon still acts.', 'cards.stone-burner.choice'],
        },
      },
    },
    distrans: {
      card: ['This card leaves your hand, and Distrans is discarded.', 'cards.distrans'],
      to: ['They cannot refuse it, if their hand has room.', 'cards.distrans'],
    },
    'juice-of-sapho': {
      to: {
        hint: ['The card does one of these, and is discarded.', 'cards.sapho'],
        options: {
          first: ['You act before the others who have yet to.', 'cards.sapho'],
          last: ['You act after all the others.', 'cards.sapho'],
          aggressor: ['The aggressor wins a tie.', 'cards.sapho'],
        },
      },
    },
    ornithopter: {
      for: {
        hint: ['The card changes your movement in this turn, and is discarded.', 'cards.ornithopter'],
        options: {
          range: ['One move, with a longer range.', 'cards.ornithopter'],
          groups: ['Each moves at its usual range.', 'cards.ornithopter'],
        },
      },
    },
    'take-discard': { card: ['This card goes from the discards to your hand.', 'cards.richese.holder'] },
  },
  buttons: {
    'reveal-no-field': 'richese.no-field.forces',
  },
};
