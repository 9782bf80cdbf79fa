import { namesIfAny, section, sliceWords, type Marker, type Presentation } from '../../board/index.ts';
import type { Scene } from '../../kernel/index.ts';
import { HMS, pointer } from './army/stronghold.ts';
import { poolSeen } from './bidding/sight.ts';
import { IXIANS } from './sheet.ts';

const STRONGHOLD = [
  section('A stronghold', 'hms.stronghold'),
  section('Shelter', 'hms.protection'),
  section('Getting in', 'hms.entry', 'hms.shipping'),
  section('Moving', 'hms.move', 'hms.spice'),
];

function stronghold({ rules, table }: Scene): Marker[] {
  const at = pointer.get(table) ?? undefined;
  const status = at ? `It points at ${rules.name(at)}.` : 'It comes onto the map after the first storm.';
  return [{ id: HMS, name: rules.name(HMS), faction: IXIANS, at, status, sections: STRONGHOLD }];
}

export const ixiansPresentation: Presentation = {
  faction: {
    mark: 'I',
    colour: '#d9cfa3',
    ink: 'dark',
    tagline: 'Stacks the auction, and fights with Cyborgs from a moving stronghold.',
    figures: { spice: 'e1.starting-values', revival: 'e1.starting-values', leaders: 'e1.leaders' },
    forces: ['3 Cyborgs and 3 Suboids in the Hidden Mobile Stronghold; 4 and 10 in reserves.', 'ixians.forces'],
    advantages: [
      'ixians.starting-card',
      'ixians.bidding.pool',
      'ixians.cyborg.strength',
      'ixians.suboid.strength',
      'ixians.substitution',
      'ixians.movement',
      'ixians.collection',
      'ixians.revival.price',
      ['While they are inside, their stronghold may move three territories before the storm.', 'hms.move'],
    ],
    alliance: ['ixians.alliance'],
    allyGains: ['A card just bought may be swapped for the top of the deck.', 'ixians.alliance'],
    advanced: ['ixians.technology', 'ixians.suboid.support'],
    specialKarama: 'ixians.special-karama',
  },
  cancelled: {
    'ixians.technology': 'ixians.karama.technology',
    'ixians.alliance': 'ixians.karama.alliance',
    'ixians.bidding.pool': 'ixians.karama.pool',
    'ixians.substitution': 'ixians.karama.substitution',
    'ixians.cyborg.strength': 'ixians.karama.cyborg-strength',
    'ixians.movement': 'ixians.karama.cyborg-move',
    'hms.move': 'ixians.karama.hms',
  },
  slices: [
    sliceWords(pointer, ({ rules }, at) => ['Hidden Mobile Stronghold', rules.name(at)], { drawn: true }),
    sliceWords(poolSeen, (scene, cards) => ['Cards looked over', namesIfAny(scene, cards)]),
  ],
  markers: stronghold,
  sections: STRONGHOLD,
};
