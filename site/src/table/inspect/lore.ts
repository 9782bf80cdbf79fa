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
