import {
  aftermath,
  ambassadorName,
  Cards,
  DUKE,
  embassy,
  Leaders,
  SALUSA,
  terrorSigns,
  worldsInPlay,
  type Ambassador,
  type Scene,
  type Seat,
  type Terror,
  type WorldSheet,
} from '../../../../engine/core.ts';
import { propsOf } from '../dressing/index.ts';
import { dukeText, faceOf, facesIn, populationText, type Shields } from '../pieces.ts';
import { counted, stackText } from '../words.ts';
import { AMBASSADOR_LORE, DUKE_LORE, FACES, TERROR_LORE, type Line } from './lore.ts';
import { phaseDossier, victoryDossier } from './phases.ts';
import { factionDossier } from './sheets/index.ts';
import type { Subject } from './subject.tsx';
import { WORLD_LORE } from './worlds.ts';

export interface Passage {
  heading: string;
  lines: Line[];
  /** Whether it is the one that applies just now. */
  current?: boolean;
}

/** All that an inspector says. */
export interface Dossier {
  title: string;
  /** What it is, and how it stands in this game. */
  standing: string;
  passages: Passage[];
}

function passage(heading: string, text: string, claim: string): Passage {
  return { heading, lines: [[text, claim]] };
}

function card({ rules }: Scene, id: string): Dossier {
  const { name, summary, claim } = rules.get(Cards, id);
  return { title: name, standing: 'A Treachery card.', passages: [passage('Effect', summary, claim)] };
}

function leader(scene: Scene, id: string): Dossier {
  const { rules, table } = scene;
  const { name, faction, strength } = rules.get(Leaders, id);
  const fate = id === DUKE ? `${dukeText(scene)}.` : table.deadLeaders.includes(id) ? 'In the Tanks.' : '';
  return {
    title: name,
    standing: `${id === DUKE ? 'Ecaz' : rules.name(faction)} leader of strength ${strength}. ${fate}`,
    passages: [
      ...(id === DUKE ? DUKE_LORE.map((entry) => passage(...entry)) : []),
      passage('In battle', `Adds ${strength} to the dial, unless killed.`, 'battle.total'),
    ],
  };
}

function ambassador({ rules, table }: Scene, id: string): Dossier {
  const token = id as Ambassador;
  const { supply, placed, aside, out } = embassy.get(table);
  const site = Object.keys(placed).find((land) => placed[land] === token);
  const piles = { 'In supply.': supply, 'Used, and set aside.': aside, 'Out of the game.': out };
  const pile = Object.entries(piles).find(([, tokens]) => tokens.includes(token))?.[0];
  const exempt = token === 'ecaz' ? 'its ally' : 'its ally and the faction on the token';
  return {
    title: ambassadorName(token),
    standing: site ? `Face up in ${rules.name(site)}.` : (pile ?? 'In the unused pool.'),
    passages: [
      passage('Effect', ...AMBASSADOR_LORE[token]),
      passage(
        'When',
        `Ecaz may trigger it as another faction enters its stronghold, apart from ${exempt}.`,
        'ambassador.trigger',
      ),
      passage('For whom', 'Ecaz, or its ally.', 'ambassador.ally-benefit'),
    ],
  };
}

const TERROR_TRIGGER = passage(
  'When',
  'Moritani may reveal one token as a faction other than its ally enters the stronghold.',
  'terror.trigger',
);

function terror({ rules, table }: Scene, id: string): Dossier {
  const spent = terrorSigns.get(table).spent.includes(id as Terror);
  return {
    title: rules.name(id),
    standing: spent ? 'A Terror token that has been revealed.' : 'A Terror token.',
    passages: [passage('Effect', ...TERROR_LORE[id as Terror]), TERROR_TRIGGER],
  };
}

function stack({ rules, table }: Scene, land: string, shields: Shields): Dossier {
  return {
    title: `Terror in ${rules.name(land)}`,
    standing: `${counted(terrorSigns.get(table).stacks[land] ?? 0, 'token')}, face down.`,
    passages: [
      ...facesIn(shields, land).map((face) => passage(rules.name(face), ...TERROR_LORE[face])),
      passage('Who knows', 'Everybody sees how many there are. Only Moritani knows which.', 'terror.face-down'),
      TERROR_TRIGGER,
    ],
  };
}

function world(scene: Scene, id: string): Dossier {
  const { rules } = scene;
  const sheet = worldsInPlay(scene).find((each) => each.id === id) as WorldSheet;
  const { native, battle, income } = sheet;
  const dial = (bonus: number): Line => [`The native adds ${bonus} to its dial here.`, 'homeworld.battle-bonus'];
  const relief: Line[] = [
    ['One more free revival.', 'homeworld.low-revival'],
    ['One more spice with CHOAM Charity.', 'homeworld.low-charity'],
  ];
  const common: Record<string, Line[]> = {
    High: [dial(battle.high)],
    Low: [...(id === SALUSA ? [] : relief), dial(battle.low)],
    Occupied: [
      [
        income > 0 ? `The occupier gets ${income} spice in each Collection.` : 'It pays no income.',
        'homeworld.occupied-income',
      ],
      ["The low face's penalty stays in force.", 'homeworld.occupied-low'],
    ],
  };
  return {
    title: rules.name(id),
    standing: `Homeworld of ${rules.name(native)}. ${populationText(scene, sheet)}.`,
    passages: FACES.map((face) => ({
      heading: face,
      lines: [...(WORLD_LORE[id]?.[face] ?? []), ...common[face]],
      current: face === faceOf(scene, id),
    })),
  };
}

function prop(scene: Scene, id: string, shields: Shields): Dossier {
  const found = propsOf(scene, shields).find((each) => each.id === id);
  if (!found) return { title: scene.rules.name(id), standing: 'It has left the table.', passages: [] };
  return { title: found.name, standing: found.standing, passages: found.lore.map((entry) => passage(...entry)) };
}

const DOSSIERS: Readonly<Record<Subject['kind'], (scene: Scene, id: string, shields: Shields) => Dossier>> = {
  card,
  leader,
  ambassador,
  terror,
  stack,
  world,
  prop,
  faction: (scene, id) => factionDossier(scene, id as Seat),
  victory: (scene, id) => victoryDossier(scene, id as Seat),
  phase: phaseDossier,
  aftermath: ({ rules, table }) => ({
    title: 'The Aftermath',
    standing: `Left in ${rules.name(aftermath.get(table) ?? '')} by the Atomics token.`,
    passages: [
      passage('Shipping', 'Nobody can ship there again.', 'terror.aftermath'),
      passage('Moving', 'Forces may still move in, and it is still a stronghold.', 'terror.aftermath-movement'),
      passage('Hands', 'Moritani and its ally may each hold one card fewer.', 'terror.atomics-hand-limit'),
    ],
  }),
  forces: ({ rules, table }, seat) => ({
    title: `${rules.name(seat)} forces`,
    standing: `${table.forces.flatMap((each) => (each.seat === seat ? stackText(rules, each) : [])).join(', ')}.`,
    passages: [passage('On the map', 'A star marks elite forces, and a hollow token advisors.', '')],
  }),
  spice: ({ rules, table }, at) => ({
    title: `Spice in ${rules.name(at)}`,
    standing: `${table.spice.find((heap) => heap.at === at)?.amount ?? 0} spice.`,
    passages: [
      passage(
        'Collection',
        'A force there collects 2, or 3 if its faction holds Arrakeen or Carthag.',
        'collection.rate',
      ),
    ],
  }),
  worm: ({ rules }, land) => ({
    title: 'Shai-Hulud',
    standing: `A worm has appeared in ${rules.name(land)}.`,
    passages: [
      passage('Effect', 'It devours the spice there, and the forces that are not protected from it.', 'blow.worm'),
    ],
  }),
};

/**
 * Secrets come from `shields` alone, which holds only what the reader may see.
 * @rule duke.inspectors
 */
export function dossierOf(scene: Scene, { kind, id }: Subject, shields: Shields): Dossier {
  return DOSSIERS[kind](scene, id, shields);
}
