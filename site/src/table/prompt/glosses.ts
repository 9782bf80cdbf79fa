// Words that explain a decision. None of them decides what is legal.
import type { Line } from '../inspect/lore.ts';

export { CANCELLED } from './cancellations.ts';

/** When a card can be played, where that is not only in a battle plan. */
export const CARD_MOMENTS: Readonly<Record<string, string | undefined>> = {
  karama: 'Against a power, or to buy or ship',
  truthtrance: 'Once this is settled',
  'tleilaxu-ghola': 'Once this is settled',
  hajr: 'In your own turn to move',
  'weather-control': 'Before the storm moves',
  'family-atomics': 'Before the storm moves',
  amal: 'As a phase starts',
  harvester: 'Just after a spice blow',
  thumper: 'As the Spice Blow starts',
  recruits: 'As Revival opens',
  ornithopter: 'In your own turn to move',
  distrans: 'Once this is settled',
  'nullentropy-box': 'Once this is settled',
  'juice-of-sapho': 'In a battle, or where play goes in turn',
  'semuta-drug': "Just after another's discard",
  'residual-poison': 'In your battle, before leaders are chosen',
  'portable-snooper': 'In a battle plan, or after the reveal',
};

/** What each faction does for its ally. */
export const ALLY_GIVES: Readonly<Record<string, Line | undefined>> = {
  atreides: ["Prescience against the ally's opponents.", 'atreides.ally'],
  'bene-gesserit': ["The Voice on the ally's opponents.", 'bg.ally'],
  emperor: ['Gifts of spice, and up to 3 extra revivals paid for.', 'emperor.ally-gift'],
  fremen: ['Safety from worms, and 3 free revivals.', 'fremen.ally-worm'],
  guild: ['Shipping and cross-shipping at half price.', 'guild.ally'],
  harkonnen: ["Their traitors, called against the ally's opponents.", 'harkonnen.ally'],
  ixians: ['A card just bought may be swapped for the top of the deck.', 'ixians.alliance'],
  tleilaxu: ['Revival at half price.', 'tleilaxu.alliance'],
  choam: ['A trade of cards each turn and, in the Advanced game, spice for battles.', 'choam.alliance.trade'],
  richese: ['No-Fields to ship under, and gifts of Richese cards.', 'richese.alliance.no-field'],
  ecaz: ["Shared territories, and the Ambassadors' effects.", 'ambassador.ally-benefit'],
  moritani: ['One played card kept after a lost battle.', 'moritani.ally-keeps-card'],
};
