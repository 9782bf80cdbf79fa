// What each face of each Homeworld does, in our own words.
import type { Face, Line } from './lore.ts';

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
