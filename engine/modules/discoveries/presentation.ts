import {
  namesIfAny,
  section,
  sliceWords,
  type Hint,
  type Marker,
  type Presentation,
  type Secrets,
  type Section,
} from '../../board/index.ts';
import { paramsOf, type Prompt, type Scene, type Sight } from '../../kernel/index.ts';
import {
  CARD_STASH,
  CISTERN,
  JACURUTU,
  ORGIZ,
  ORNITHOPTER,
  SHRINE,
  SITE_TYPES,
  SPICE_STASH,
  TESTING_STATION,
} from './catalog.ts';
import {
  buriedFaces,
  buriedSites,
  keptOrnithopter,
  locations,
  newLocations,
  seenFaces,
  spentTokens,
  type Faces,
} from './state.ts';
import { revealForm } from './tokens/inspection.ts';

const EFFECTS: Readonly<Record<string, Section>> = {
  [JACURUTU]: section('Effect', 'discovery.jacurutu'),
  [CISTERN]: section('Effect', 'discovery.cistern'),
  [TESTING_STATION]: section('Effect', 'discovery.testing-station'),
  [SHRINE]: section('Effect', 'discovery.shrine'),
  [ORGIZ]: section('Effect', 'discovery.orgiz'),
  [CARD_STASH]: section('Effect', 'discovery.card-stash'),
  [SPICE_STASH]: section('Effect', 'discovery.spice-stash'),
  [ORNITHOPTER]: section('Effect', 'discovery.ornithopter'),
};
const FINDING = section('Finding it', [
  'In Collection, a faction with forces in the territory looks, and may reveal it.',
  'discovery.reveal',
]);
const LOCATION = [
  section('Getting in', [
    'One step from the territory round it, or a shipment at the stronghold price.',
    'discovery.location',
  ]),
  section('Shelter', 'discovery.location-shelter'),
];

function buried({ rules, table }: Scene, secrets: Secrets): Marker[] {
  const seen = Object.values(secrets).map((own) => own && seenFaces.get(own));
  return buriedSites.get(table).map((at) => {
    const face = seen.find((faces) => faces?.[at])?.[at];
    return {
      id: `discovery-${at}`,
      thing: face ?? 'discoveries',
      name: face ? `${rules.name(face)}, face down` : `${SITE_TYPES[at]} token`,
      at,
      status: `A ${SITE_TYPES[at]} token, face down in ${rules.name(at)}.`,
      sections: face ? [EFFECTS[face], FINDING] : [FINDING],
    };
  });
}

function revealed({ rules, table }: Scene): Marker[] {
  const fresh = newLocations.get(table);
  const markers: Marker[] = Object.entries(locations.get(table)).map(([id, at]) => ({
    id,
    name: rules.name(id),
    at,
    status: `Inside ${rules.name(at)}.${fresh.includes(id) ? ' Forces there may move in before the next storm.' : ''}`,
    sections: [EFFECTS[id], ...LOCATION],
  }));
  const holder = keptOrnithopter.get(table)?.holder;
  if (!holder) return markers;
  const status = `A Discovery, kept by ${rules.name(holder)}.`;
  return [...markers, { id: ORNITHOPTER, name: 'Ornithopter token', holder, status, sections: [EFFECTS[ORNITHOPTER]] }];
}

function facesInWords({ rules }: Scene, faces: Faces): string {
  return Object.entries(faces)
    .map(([at, token]) => `${rules.name(token)} in ${rules.name(at)}`)
    .join(', ');
}

/** What the token that a seat has just looked at would do. */
function revealNotes({ own }: Sight, prompt: Prompt): Hint[] {
  return [...EFFECTS[seenFaces.get(own)[paramsOf(prompt, revealForm)]].hints];
}

export const discoveriesPresentation: Presentation = {
  slices: [
    sliceWords(buriedFaces, (scene, faces) => ['Face-down Discoveries', facesInWords(scene, faces)]),
    sliceWords(seenFaces, (scene, faces) => ['Discoveries seen', facesInWords(scene, faces)], { drawn: true }),
    sliceWords(
      locations,
      (scene, places) => [
        'Locations',
        Object.entries(places)
          .map(([id, at]) => facesInWords(scene, { [at]: id }))
          .join(', '),
      ],
      { drawn: true },
    ),
    sliceWords(spentTokens, (scene, tokens) => ['Discoveries used up', namesIfAny(scene, tokens)]),
    sliceWords(keptOrnithopter, ({ rules }, { holder }) => ['Ornithopter token', rules.name(holder)], { drawn: true }),
  ],
  drawn: [buriedSites, newLocations],
  effects: {
    'storm-altered': () => ['Testing Station', 'has altered this storm'],
    'ornithopter-token-range': () => ['Ornithopter token', 'its next move reaches 3 territories'],
  },
  markers: (scene, secrets) => [...buried(scene, secrets), ...revealed(scene)],
  sections: [...Object.values(EFFECTS), FINDING, ...LOCATION],
  actions: { 'reveal-discovery': { notes: revealNotes } },
};
