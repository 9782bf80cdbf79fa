import { section, type Hint, type Marker, type Presentation, type Secrets } from '../../board/index.ts';
import type { Scene, Seat } from '../../kernel/index.ts';
import { disclosurePresentation } from '../../factions/atreides/disclosure-words.ts';
import { commandPresentation } from '../../factions/bene-gesserit/command-words.ts';
import { trail } from '../../factions/choam/war/unplayed.ts';
import { nexusCardName, PANEL_NAMES, panelFor, type NexusCard, type PanelName } from './deck/cards.ts';
import { heldNexusCard, nexusHolders } from './deck/stock.ts';
import { fremenCardEvents } from './fremen/events.ts';
import { harkonnenCardEvents } from './harkonnen/events.ts';
import { richeseCardEvents } from './richese/events.ts';
import { tleilaxuCardEvents } from './tleilaxu/events.ts';

/** The effects on each panel of each card. */
const PANELS: Readonly<Record<NexusCard, Record<PanelName, Hint[]>>> = {
  atreides: {
    betrayal: ['nexus-atreides.betrayal'],
    cunning: ['nexus-atreides.cunning'],
    'secret-ally': ['nexus-atreides.secret-ally'],
  },
  'bene-gesserit': {
    betrayal: ['nexus-bg.betrayal'],
    cunning: ['nexus-bg.cunning'],
    'secret-ally': ['nexus-bg.secret-ally'],
  },
  emperor: {
    betrayal: ['nexus-emperor.betrayal-bid', 'nexus-emperor.betrayal-battle'],
    cunning: ['nexus-emperor.cunning'],
    'secret-ally': ['nexus-emperor.secret-ally-bid', 'nexus-emperor.secret-ally-revival'],
  },
  fremen: {
    betrayal: ['nexus-fremen.betrayal-ride', 'nexus-fremen.betrayal-move'],
    cunning: ['nexus-fremen.cunning'],
    'secret-ally': ['nexus-fremen.secret-ally-worm', 'nexus-fremen.secret-ally-revival'],
  },
  guild: {
    betrayal: ['nexus-guild.betrayal'],
    cunning: ['nexus-guild.cunning'],
    'secret-ally': ['nexus-guild.secret-ally'],
  },
  harkonnen: {
    betrayal: ['nexus-harkonnen.betrayal'],
    cunning: ['nexus-harkonnen.cunning'],
    'secret-ally': ['nexus-harkonnen.secret-ally'],
  },
  ixians: {
    betrayal: ['nexus-ixian.betrayal'],
    cunning: ['nexus-ixian.cunning'],
    'secret-ally': ['nexus-ixian.secret-ally'],
  },
  tleilaxu: {
    betrayal: ['nexus-tleilaxu.betrayal'],
    cunning: ['nexus-tleilaxu.cunning'],
    'secret-ally': ['nexus-tleilaxu.secret-ally'],
  },
  choam: {
    betrayal: ['nexus-choam.betrayal'],
    cunning: ['nexus-choam.cunning'],
    'secret-ally': ['nexus-choam.secret-ally-sell', 'nexus-choam.secret-ally-inspect'],
  },
  richese: {
    betrayal: ['nexus-richese.betrayal-purchase', 'nexus-richese.betrayal-sale'],
    cunning: ['nexus-richese.cunning'],
    'secret-ally': ['nexus-richese.secret-ally'],
  },
  ecaz: {
    betrayal: ['nexus-ecaz.betrayal'],
    cunning: ['nexus-ecaz.cunning'],
    'secret-ally': ['nexus-ecaz.secret-ally'],
  },
  moritani: {
    betrayal: ['nexus-moritani.betrayal'],
    cunning: ['nexus-moritani.cunning'],
    'secret-ally': ['nexus-moritani.secret-ally'],
  },
};

const COMMON = [section('One use', 'nexus-card.single-use'), section('Alliances', 'nexus-card.alliance-discard')];

function heldCard(scene: Scene, holder: Seat, { [holder]: own }: Secrets): Marker {
  const marker = {
    id: `nexus-card-${holder}`,
    holder,
    status: `Only ${scene.rules.name(holder)} knows which card this is.`,
  };
  const card = own && heldNexusCard.get(own);
  if (!card) return { ...marker, name: 'Nexus card, face down', sections: COMMON, thing: 'nexus-cards' };
  const panel = panelFor(scene, holder, card);
  const effects = PANELS[card][panel].map((hint, index) => section(index > 0 ? 'Or' : PANEL_NAMES[panel], hint));
  const name = `${nexusCardName(scene, card)} Nexus card: ${PANEL_NAMES[panel]}`;
  return { ...marker, name, sections: [...effects, ...COMMON], thing: `${card}-nexus-card` };
}

/** What a Betrayal tells its victim, where it cancels no declared power. */
const BETRAYALS = [
  fremenCardEvents.ridesStopped,
  fremenCardEvents.rangeLost,
  harkonnenCardEvents.callCancelled,
  richeseCardEvents.purchaseVoided,
  richeseCardEvents.priceLost,
  tleilaxuCardEvents.dancerCancelled,
];

export const nexusCardsPresentation: Presentation = {
  shared: [disclosurePresentation, commandPresentation],
  drawn: [heldNexusCard, nexusHolders, trail],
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
  markers: (scene, secrets) => nexusHolders.get(scene.table).map((seat) => heldCard(scene, seat, secrets)),
  sections: [section('Effects', ...Object.values(PANELS).flatMap((card) => Object.values(card).flat())), ...COMMON],
  thwarted: ({ type, faction }) => (BETRAYALS.some((told) => told.type === type) ? faction : null),
};
