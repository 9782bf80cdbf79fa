import { gateOf, type Scene, type Seat } from '../../../../engine/core.ts';
import { namesOf } from '../words.ts';
import { sliceIn, type Dressing, type Lore, type Prop } from './dressing.ts';

const HMS = 'hidden-mobile-stronghold';

const HMS_LORE: Lore = [
  ['A stronghold', 'It holds two factions at most, and counts towards victory.', 'hms.stronghold'],
  ['Shelter', 'Neither storm nor worm harms the forces inside.', 'hms.protection'],
  ['On foot', 'Forces walk in and out through the sector that it points at, as one step of a move.', 'hms.entry'],
  ['By ship', 'Only the Ixians may ship straight in.', 'hms.shipping'],
  ['Moving', 'Before the storm, Ixians inside may move it up to 3 territories.', 'hms.move'],
  ['Spice', 'As it moves, it takes up to 2 spice for each force inside from each pile on its way.', 'hms.spice'],
];

const SANDTROUT_LORE: Lore = [
  ['When drawn', 'Every alliance ends.', 'cards.sandtrout.alliances'],
  ['The next worm', 'It devours nothing and brings no Nexus.', 'cards.sandtrout.worm'],
  ['After that worm', 'If the very next card is a territory, its blow is doubled.', 'cards.sandtrout.double'],
];

const TECH_TRIGGERS: Readonly<Record<string, string>> = {
  'spice-production': 'a faction other than the Bene Gesserit takes charity',
  'axlotl-tanks': 'a faction other than the Tleilaxu takes free revival',
  heighliners: 'a faction other than the Guild ships from off-planet',
};

function stronghold(scene: Scene): Prop {
  const at = gateOf(scene, HMS);
  return {
    id: HMS,
    name: scene.rules.name(HMS),
    livery: 'ixians',
    at,
    standing: at ? `It points at ${scene.rules.name(at)}.` : 'It comes onto the map after the first storm.',
    lore: HMS_LORE,
  };
}

function techTokens({ rules }: Scene, owners: Record<string, Seat | undefined>): Prop[] {
  return Object.entries(TECH_TRIGGERS).map(([id, trigger]) => ({
    id,
    name: rules.name(id),
    holder: owners[id],
    standing: owners[id] ? `A Tech Token, held by ${rules.name(owners[id])}.` : 'A Tech Token, yet to be dealt.',
    lore: [
      ['Income', `In a phase in which ${trigger}, it pays 1 spice for each token that its owner holds.`, 'tech.income'],
      ['Capture', "A battle's winner takes one token from the loser.", 'tech.capture'],
      ['Victory', 'All three in one hand count as a stronghold.', 'tech.victory'],
    ],
  }));
}

const SANDTROUT: Prop = {
  id: 'sandtrout',
  name: 'Sandtrout',
  standing: 'Set aside, waiting for a worm.',
  lore: SANDTROUT_LORE,
};

export const ixTleilaxu: Dressing = {
  drawn: ['hms', 'tech-tokens', 'sandtrout-waiting'],
  slices: {
    hms: ({ rules }, at: string) => ['Hidden Mobile Stronghold', rules.name(at)],
    'pool-seen': ({ rules }, cards: string[]) => ['Cards looked over', namesOf(rules, cards)],
    'revealed-dancers': ({ rules }, leaders: string[]) => ['Face Dancers revealed', namesOf(rules, leaders)],
    gholas: ({ rules }, leaders: string[]) => ['Tleilaxu gholas', namesOf(rules, leaders)],
  },
  effects: {
    'revival-limit-raised': () => ['Revival', 'up to 5 forces, by grant of the Tleilaxu'],
    'half-price-granted': () => ['Revival', 'at half price, by grant of the Tleilaxu'],
    'revival-stopped': () => ['Revival', 'stopped by the Tleilaxu'],
    'tooth-withheld': () => ['Poison Tooth', 'not used'],
  },
  props(scene) {
    const owners = sliceIn<Record<string, Seat>>(scene.table, 'tech-tokens');
    return [
      ...(scene.rules.seats.includes('ixians') ? [stronghold(scene)] : []),
      ...(owners ? techTokens(scene, owners) : []),
      ...(sliceIn(scene.table, 'sandtrout-waiting') ? [SANDTROUT] : []),
    ];
  },
};
