import { SITE_TYPES, type Scene, type Seat } from '../../../../engine/core.ts';
import type { Shields } from '../pieces.ts';
import { namesOf } from '../words.ts';
import { sliceIn, type Dressing, type Lore, type Prop } from './dressing.ts';

type Places = Record<string, string>;

const ORNITHOPTER = 'ornithopter-token';

const EFFECTS: Readonly<Record<string, readonly [text: string, claim: string]>> = {
  'jacurutu-sietch': ["A stronghold. A battle's winner gets 1 spice for each undialed enemy killed.", 'jacurutu'],
  cistern: ['Its occupant gets 2 spice in each Collection.', 'cistern'],
  'ecological-testing-station': ['Its occupant may move the storm 1 sector more or less.', 'testing-station'],
  shrine: ['Its occupant may play Karama and Truthtrance as each other.', 'shrine'],
  'orgiz-processing-station': ['Its occupant steals 1 spice from each pile that others collect.', 'orgiz'],
  'treachery-card-stash': ['Its finder draws a Treachery card.', 'card-stash'],
  'spice-stash': ['Its finder gets 7 spice.', 'spice-stash'],
  [ORNITHOPTER]: ['On a later turn, it is given up for one move of up to 3 territories.', 'ornithopter'],
};

const BURIED_LORE: Lore = [
  ['Finding it', 'In Collection, a faction with forces in the territory looks, and may reveal it.', 'discovery.reveal'],
];

const LOCATION_LORE: Lore = [
  ['Getting in', 'One step from the territory round it, or a shipment at the stronghold price.', 'discovery.location'],
  ['Shelter', 'Neither storm nor worm harms the two factions that it can hold.', 'discovery.location-shelter'],
];

function effectOf(token: string): Lore {
  const [text, claim] = EFFECTS[token];
  return [['Effect', text, `discovery.${claim}`]];
}

function buried({ rules, table }: Scene, shields: Shields): Prop[] {
  const seen = Object.values(shields).map((own) => sliceIn<Places>(own, 'discoveries-seen'));
  return (sliceIn<string[]>(table, 'discovery-sites') ?? []).map((at) => {
    const face = seen.find((faces) => faces?.[at])?.[at];
    return {
      id: `discovery-${at}`,
      name: face ? `${rules.name(face)}, face down` : `${SITE_TYPES[at]} token`,
      at,
      standing: `A ${SITE_TYPES[at]} token, face down in ${rules.name(at)}.`,
      lore: face ? [...effectOf(face), ...BURIED_LORE] : BURIED_LORE,
    };
  });
}

function revealed({ rules, table }: Scene): Prop[] {
  const fresh = sliceIn<string[]>(table, 'new-locations');
  const props: Prop[] = Object.entries(sliceIn<Places>(table, 'locations') ?? {}).map(([id, at]) => ({
    id,
    name: rules.name(id),
    at,
    standing: `Inside ${rules.name(at)}.${fresh?.includes(id) ? ' Forces there may move in before the next storm.' : ''}`,
    lore: [...effectOf(id), ...LOCATION_LORE],
  }));
  const holder = sliceIn<{ holder: Seat } | null>(table, ORNITHOPTER)?.holder;
  if (!holder) return props;
  const standing = `A Discovery, kept by ${rules.name(holder)}.`;
  return [...props, { id: ORNITHOPTER, name: 'Ornithopter token', holder, standing, lore: effectOf(ORNITHOPTER) }];
}

function facesInWords({ rules }: Scene, faces: Places): string {
  return Object.entries(faces)
    .map(([at, token]) => `${rules.name(token)} in ${rules.name(at)}`)
    .join(', ');
}

export const discoveries: Dressing = {
  drawn: ['discovery-sites', 'discoveries-seen', 'locations', 'new-locations', ORNITHOPTER],
  slices: {
    discoveries: (scene, faces: Places) => ['Face-down Discoveries', facesInWords(scene, faces)],
    'discoveries-seen': (scene, faces: Places) => ['Discoveries seen', facesInWords(scene, faces)],
    locations: (scene, places: Places) => [
      'Locations',
      Object.entries(places)
        .map(([id, at]) => facesInWords(scene, { [at]: id }))
        .join(', '),
    ],
    'discoveries-spent': ({ rules }, tokens: string[]) => [
      'Discoveries used up',
      tokens.length > 0 ? namesOf(rules, tokens) : '',
    ],
    [ORNITHOPTER]: ({ rules }, { holder }: { holder: Seat }) => ['Ornithopter token', rules.name(holder)],
  },
  effects: { 'ornithopter-token-range': () => ['Ornithopter token', 'its next move reaches 3 territories'] },
  props: (scene, shields) => [...buried(scene, shields), ...revealed(scene)],
};
