import type { Seat } from '../../../../../engine/core.ts';

/** Each faction in a line. It imports no pack, so a form can list factions that are not yet installed. */
export const TAGLINES: Readonly<Record<string, string>> = {
  atreides: 'Sees the cards for sale, the next spice blow and part of an enemy plan.',
  'bene-gesserit': 'Commands what an enemy plays, and wins by foretelling the winner.',
  emperor: 'Is paid for the cards that others buy, and bankrolls an ally.',
  fremen: 'Poor but at home: arrives free, moves far and rides the worms.',
  guild: 'Is paid when others ship, and wins if nobody else does.',
  harkonnen: 'Keeps four traitors, and gets two cards for the price of one.',
  ixians: 'Stacks the auction, and fights with Cyborgs from a moving stronghold.',
  tleilaxu: 'Is paid for revivals, and steals victories with Face Dancers.',
  choam: 'Grows rich on Charity, and turns Worthless cards into powers.',
  richese: 'Sells its own inventions, and hides its numbers under No-Fields.',
  ecaz: 'Posts Ambassadors in strongholds, and shares ground with its ally.',
  moritani: 'Lays hidden Terror in strongholds, and bargains with its victims.',
};
