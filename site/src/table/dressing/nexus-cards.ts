import {
  nexusCardName,
  PANEL_NAMES,
  panelFor,
  type NexusCard,
  type PanelName,
  type Scene,
  type Seat,
} from '../../../../engine/core.ts';
import { sliceIn, type Dressing, type Lore, type Prop } from './dressing.ts';

/** A panel's effects, each under the last part of its claim's id. */
type Effects = Readonly<Record<string, string>>;

/** Every effect on every card. An effect's key begins with the name of its panel. */
const EFFECTS: Readonly<Record<NexusCard, Effects>> = {
  atreides: {
    betrayal: 'Stop Atreides from seeing part of a battle plan.',
    cunning: "See a second part of your opponent's plan.",
    'secret-ally': "See the leader, weapon, defense or dial of your opponent's plan.",
  },
  'bene-gesserit': {
    betrayal: 'Cancel a use of the Voice.',
    cunning: 'Advanced: in your turn to ship and move, flip any advisors to fighters.',
    'secret-ally': 'Use the Voice on your opponent.',
  },
  emperor: {
    'betrayal-bid': 'Make the Emperor pay for a card that his ally buys.',
    'betrayal-battle': 'Advanced: Sardaukar fight one battle as ordinary forces.',
    cunning: 'Advanced: in a battle without Sardaukar, 5 of your forces count as them.',
    'secret-ally-bid': 'Keep the price of a card that you buy.',
    'secret-ally-revival': 'Revive 3 more forces free, beyond your limit.',
  },
  fremen: {
    'betrayal-ride': 'The Fremen ride no worm this turn.',
    'betrayal-move': 'The Fremen lose their move of two territories.',
    cunning: 'Ride a worm that appears in an empty territory, from any one desert territory.',
    'secret-ally-worm': 'Your forces survive a worm.',
    'secret-ally-revival': 'Your free revival is 3 this turn.',
  },
  guild: {
    betrayal: 'Take the whole payment for one shipment.',
    cunning: 'Ship a second time, after your shipment and move.',
    'secret-ally': 'Ship at Guild prices, across the planet or back to reserves if you wish.',
  },
  harkonnen: {
    betrayal: 'Cancel a traitor that Harkonnen call. They draw another in the Mentat Pause.',
    cunning: 'At any time, draw a Traitor card and shuffle one back.',
    'secret-ally': 'In the Mentat Pause, draw 2 Traitor cards and shuffle 2 back.',
  },
  ixians: {
    betrayal: 'Cancel one use of the Ixian Bidding power, or of Technology.',
    cunning: 'Suboids fight at full strength, without spice, for the rest of the turn.',
    'secret-ally': 'Discard a card just bought, and draw the top card instead.',
  },
  tleilaxu: {
    betrayal: 'Cancel a Face Dancer as it is revealed.',
    cunning: 'Replace your revealed Face Dancers.',
    'secret-ally': 'In Revival, revive a leader free and up to 5 forces at 1 spice each.',
  },
  choam: {
    betrayal: 'CHOAM discards a random card, for no spice.',
    cunning: 'Discard any Treachery card for the effect of any Worthless card.',
    'secret-ally-sell': 'In Spice Collection, discard a Worthless card for 2 spice.',
    'secret-ally-inspect': "After winning a battle, see a random unplayed card in your opponent's hand.",
  },
  richese: {
    'betrayal-purchase': 'A Richese card that Richese is buying is discarded, unpaid.',
    'betrayal-sale': 'The price of a card that Richese sells goes to the bank.',
    cunning: 'Ship two No-Fields for the price of one, and reveal one of them.',
    'secret-ally': 'Ship up to 5 forces for the price of 1.',
  },
  ecaz: {
    betrayal: "Before Shipment, send home the forces of Ecaz's ally in a territory that they share.",
    cunning: 'Take Duke Vidal for this turn, wherever he is.',
    'secret-ally': 'Ask one player whether they hold any of your leaders as a traitor.',
  },
  moritani: {
    betrayal: 'Return a Terror token to the supply, unseen.',
    cunning: 'Place your Terror token in any territory, even one that has Terror.',
    'secret-ally': 'On losing a battle, keep one card that you played.',
  },
};

const CLAIM_PREFIXES: Partial<Record<NexusCard, string>> = { 'bene-gesserit': 'bg', ixians: 'ixian' };

function effectsOf(card: NexusCard, panel: PanelName): { text: string; claim: string }[] {
  return Object.entries(EFFECTS[card])
    .filter(([key]) => key.startsWith(panel))
    .map(([key, text]) => ({ text, claim: `nexus-${CLAIM_PREFIXES[card] ?? card}.${key}` }));
}

const LORE: Lore = [
  ['One use', 'It is secret until played, and is then discarded.', 'nexus-card.single-use'],
  ['Alliances', 'Making an alliance discards it.', 'nexus-card.alliance-discard'],
];

function heldCard(scene: Scene, holder: Seat, card: NexusCard | null | undefined): Prop {
  const prop = { id: `nexus-card-${holder}`, holder };
  const who = scene.rules.name(holder);
  if (!card) return { ...prop, name: 'Nexus card, face down', standing: `Only ${who} knows which.`, lore: LORE };
  const panel = panelFor(scene, holder, card);
  const effects = effectsOf(card, panel).map(
    ({ text, claim }, i) => [i ? 'Or' : PANEL_NAMES[panel], text, claim] as const,
  );
  return {
    ...prop,
    name: `${nexusCardName(scene, card)} Nexus card: ${PANEL_NAMES[panel]}`,
    standing: `Only ${who} knows which card this is.`,
    lore: [...effects, ...LORE],
  };
}

export const nexusCards: Dressing = {
  drawn: ['nexus-card', 'nexus-holders'],
  effects: {
    'traitor-owed': () => ['Traitor cancelled', 'draws another in the Mentat Pause'],
    'forces-as-sardaukar': () => ['Cunning', 'up to 5 forces fight as Sardaukar'],
    'emperor-unpaid': () => ['Nexus card', 'collects nothing for this card'],
    'suboids-at-full-strength': () => ['Cunning', 'Suboids count 1 each, without spice'],
    'nexus-no-riding': () => ['Betrayal', 'cannot ride worms'],
    'nexus-no-stride': () => ['Betrayal', 'has no two-territory move'],
    'nexus-far-ride': () => ['Cunning', 'may ride from afar after the Nexus'],
    'nexus-worm-safety': () => ['Secret Ally', 'is safe from this worm'],
    'nexus-free-revivals': () => ['Secret Ally', 'has 3 free revivals'],
    'nexus-guild-passage': () => ['Secret Ally', 'ships as the Guild does'],
    'nexus-five-for-one': () => ['Secret Ally', 'ships up to 5 for the price of 1'],
    'nexus-sale-diverted': () => ['Betrayal', 'the price goes to the bank'],
  },
  props: (scene, shields) =>
    (sliceIn<Seat[]>(scene.table, 'nexus-holders') ?? []).map((seat) =>
      heldCard(scene, seat, sliceIn(shields[seat], 'nexus-card')),
    ),
};
