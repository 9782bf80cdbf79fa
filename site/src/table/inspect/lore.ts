// What each piece does, in our own words, with the claim that says so.
import type { Ambassador, Terror } from '../../../../engine/core.ts';

export type Line = [text: string, claim: string];

export const AMBASSADOR_LORE: Readonly<Record<Ambassador, Line>> = {
  ecaz: ['Gains Duke Vidal, or offers the entrant an alliance. The token returns to supply.', 'ambassador.ecaz-choice'],
  atreides: ["Shows the entrant's hand, in private.", 'ambassador.atreides'],
  'bene-gesserit': ['Copies a token from the unused pool, then leaves the game.', 'ambassador.bg'],
  choam: ['Discards any number of Treachery cards, for 3 spice each.', 'ambassador.choam'],
  emperor: ['Takes 5 spice from the bank.', 'ambassador.emperor'],
  fremen: ['Moves forces from one territory to any other that they may enter.', 'ambassador.fremen'],
  guild: ['Ships up to 4 forces from reserves, free.', 'ambassador.guild'],
  harkonnen: ["Shows one of the entrant's Traitor cards, picked at random, in private.", 'ambassador.harkonnen'],
  ixians: ['Discards one Treachery card, and draws another.', 'ambassador.ixian'],
  richese: ['Buys the top Treachery card for 3 spice, given room in hand.', 'ambassador.richese'],
  tleilaxu: ['Revives one leader, or up to 4 forces, free.', 'ambassador.tleilaxu'],
};

export const TERROR_LORE: Readonly<Record<Terror, Line>> = {
  assassination: [
    "Kills one of the entrant's leaders at random, and pays Moritani its strength.",
    'terror.assassination',
  ],
  atomics: [
    'Kills every force there and leaves the Aftermath. Moritani and its ally may hold a card fewer.',
    'terror.atomics',
  ],
  extortion: [
    'Earns 5 spice at the Mentat Pause. It returns to supply unless somebody then pays Moritani 3.',
    'terror.extortion',
  ],
  robbery: ["Takes half of the entrant's spice, rounded up, or the top Treachery card.", 'terror.robbery'],
  sabotage: [
    "Discards one of the entrant's cards at random. Moritani may then give it one of its own.",
    'terror.sabotage',
  ],
  'sneak-attack': ['Brings up to 5 Moritani forces there from reserves, free.', 'terror.sneak-attack'],
};

export const FACES = ['High', 'Low', 'Occupied'] as const;
export type Face = (typeof FACES)[number];

const NO_PENALTY: Line = ['No penalty.', 'homeworld.no-low-penalty'];

export const WORLD_LORE: Readonly<Record<string, Record<Face, Line[]>>> = {
  caladan: {
    High: [['After a win, Atreides may add a force from reserves to those still there.', 'caladan.high']],
    Low: [['Atreides cannot look at the next Spice card.', 'caladan.low']],
    Occupied: [['The occupier also sees each card up for bid.', 'caladan.occupied']],
  },
  'giedi-prime': {
    High: [
      ['Harkonnen gets 2 more spice in a Collection in which it takes desert or Homeworld spice.', 'giedi-prime.high'],
    ],
    Low: [NO_PENALTY],
    Occupied: [["Harkonnen's extra card goes to the occupier or its ally.", 'giedi-prime.occupied']],
  },
  'southern-hemisphere': {
    High: [['A revived Fedaykin may go straight to a territory that has Fremen forces.', 'southern-hemisphere.high']],
    Low: [NO_PENALTY],
    Occupied: [['The occupier takes half of what the Fremen collect, rounded down.', 'southern-hemisphere.occupied']],
  },
  junction: {
    High: [['The Guild may offer others its own routes, at half or full price.', 'junction.high']],
    Low: [['The Guild keeps half of each shipping payment, rounded up.', 'junction.low']],
    Occupied: [['The occupier gets the rest of those payments.', 'junction.occupied']],
  },
  'wallach-ix': {
    High: [['The Bene Gesserit may send 2 forces to the Polar Sink with a shipment.', 'wallach-ix.high']],
    Low: [['They cannot accompany shipments.', 'wallach-ix.low']],
    Occupied: [['The Voice cannot be used on the occupier or its ally.', 'wallach-ix.occupied']],
  },
  kaitain: {
    High: [['After Bidding, the Emperor may discard cards, paying 2 spice for each.', 'kaitain.high']],
    Low: [['The Emperor keeps half of each payment for a card, rounded up.', 'kaitain.low']],
    Occupied: [['The occupier gets the rest of those payments.', 'kaitain.occupied']],
  },
  'salusa-secundus': {
    High: [['Sardaukar fight at full strength without spice.', 'salusa.high']],
    Low: [['Sardaukar cannot be revived free.', 'salusa.low']],
    Occupied: [['Sardaukar fight as ordinary forces.', 'salusa.occupied']],
  },
  'ecaz-world': {
    High: [
      ['Ecaz gets 3 spice whenever a poison weapon is discarded.', 'ecaz-world.high-poison'],
      [
        'Its alliance also wins by sharing a stronghold and occupying the worlds of two other factions.',
        'ecaz-world.high-victory',
      ],
    ],
    Low: [['In a joint battle, the opponent names the lead.', 'ecaz-world.low']],
    Occupied: [['Duke Vidal passes to the occupier or its ally.', 'ecaz-world.occupied']],
  },
  ix: {
    High: [['Each Cyborg that is paid for brings 2 Suboids back with it, free.', 'ix.high']],
    Low: [['The Hidden Mobile Stronghold cannot be moved.', 'ix.low']],
    Occupied: [['The occupier, not the Ixians, looks over the cards for auction.', 'ix.occupied']],
  },
  tleilax: {
    High: [['Forces that the Tleilaxu revive free may go straight to one territory or world.', 'tleilax.high']],
    Low: [["Other factions' free revivals earn the Tleilaxu nothing.", 'tleilax.low']],
    Occupied: [['No Face Dancer can be revealed against the occupier or its ally.', 'tleilax.occupied']],
  },
  tupile: {
    High: [['CHOAM cannot sell Worthless cards, except by its special Karama.', 'tupile.high']],
    Low: [['CHOAM may pry, once, into each faction that it meets on a Homeworld.', 'tupile.low']],
    Occupied: [['The occupier and its ally may each hold one more card.', 'tupile.occupied']],
  },
  'richese-world': {
    High: [['Richese may ship ordinary forces along with a No-Field.', 'richese-world.high']],
    Low: [['A No-Field on the board cannot be moved.', 'richese-world.low']],
    Occupied: [
      ['The occupier picks which Richese card is auctioned.', 'richese-world.occupied'],
      ['It takes half of the price, rounded down.', 'richese-world.occupied-payment'],
    ],
  },
  grumman: {
    High: [
      [
        'In Spice Collection, Moritani may add a Terror token to a stronghold that has one, for 4 spice from the bank.',
        'grumman.high',
      ],
      ['Whether it may take one off instead depends on a ruling.', 'grumman.removal-custody'],
    ],
    Low: [['Terror strikes only an entry of 3 or more forces.', 'grumman.low']],
    Occupied: [['The occupier and its ally never set off Terror.', 'grumman.occupied']],
  },
};

export const DUKE_LORE: readonly [heading: string, ...Line][] = [
  [
    'With Ecaz',
    'Gained by the Ecaz Ambassador, he stays from turn to turn, until he fights a battle or Moritani takes him.',
    'duke.ecaz-tenure',
  ],
  [
    'With Moritani',
    'Gained by facing battles in two strongholds, he fights once, and is set aside at the end of the turn even if unused.',
    'duke.moritani-expiry',
  ],
  ['On loan', 'An ally made by the Ecaz Ambassador may have him for that turn.', 'duke.loan'],
  ['Loyalty', 'He has no Traitor card.', 'duke.no-traitor'],
  ['Revival', 'Ecaz may revive him for 5 spice, however many of its leaders are dead.', 'duke.revival-cost'],
];
