import { section, sliceWords, type Marker, type Presentation } from '../../board/index.ts';
import type { Scene } from '../../kernel/index.ts';
import { economyEvents } from './economy/events.ts';
import { token } from './economy/inflation.ts';
import { CHOAM } from './sheet.ts';
import { pledge } from './war/backing.ts';
import { trail } from './war/unplayed.ts';

const INFLATION = [
  section('Placing', 'choam.inflation.place'),
  section('Double', 'choam.inflation.double', 'choam.inflation.bribes'),
  section('Cancel', 'choam.inflation.cancel'),
  section('Its course', 'choam.inflation.cycle'),
];

function inflation({ rules, table }: Scene): Marker[] {
  const state = token.get(table);
  if (state === 'removed') return [];
  const marker = { id: 'inflation', faction: CHOAM, sections: INFLATION } as const;
  if (state === 'unplayed') return [{ ...marker, name: 'Inflation', holder: CHOAM, status: 'Not yet played.' }];
  const status = `In the next Mentat Pause it ${state.flipped ? 'leaves the game' : 'flips'}.`;
  return [{ ...marker, name: `Inflation: ${rules.name(state.face)}`, status }];
}

export const choamPresentation: Presentation = {
  faction: {
    mark: 'C',
    colour: '#8f1d3a',
    ink: 'light',
    tagline: 'Grows rich on Charity, and turns Worthless cards into powers.',
    figures: { spice: 'choam.setup', revival: 'choam.setup', leaders: 'e2.leaders' },
    forces: ['All 20 forces in reserves.', 'choam.setup'],
    advantages: [
      'choam.setup.hand-limit',
      'choam.charity.income',
      'choam.charity.pays',
      'choam.inflation.cycle',
      'choam.revival',
      'choam.sale.duplicate',
      'choam.sale.worthless',
      'choam.worthless',
    ],
    alliance: ['choam.alliance.trade'],
    allyGains: ['A trade of cards each turn and, in the Advanced game, spice for battles.', 'choam.alliance.trade'],
    advanced: ['choam.forces-income', 'choam.alliance.support', 'choam.auditor.audit'],
    specialKarama: 'choam.special-karama',
  },
  cancelled: {
    'choam.forces-income': 'choam.karama.forces-income',
    'choam.auditor.audit': 'choam.karama.audit',
    'choam.alliance.support': 'choam.karama.alliance',
    'choam.alliance.trade': 'choam.karama.alliance',
    'choam.sale.window': 'choam.karama.sale',
    'choam.charity.income': 'choam.karama.charity',
    'choam.inflation.place': 'choam.karama.inflation',
    'choam.revival': 'choam.karama.revival',
    'choam.worthless.kulon': 'choam.karama.worthless',
    'choam.worthless.baliset': 'choam.karama.worthless',
    'choam.worthless.kull-wahad': 'choam.karama.worthless',
    'choam.worthless.gamont': 'choam.karama.worthless',
    'choam.worthless.jubba': 'choam.karama.worthless',
    'choam.worthless.la-la-la': 'choam.karama.worthless',
  },
  slices: [
    sliceWords(pledge, (_scene, spice) => ['Pledged by CHOAM', spice > 0 ? `${spice} spice` : '']),
    sliceWords(trail, () => []),
  ],
  drawn: [token],
  effects: {
    baliset: ({ rules }, { value }) => ['Baliset', `may not move into ${rules.name(String(value))}`],
    'baliset-shut': ({ rules }, { value }) => ['Baliset', `${rules.name(String(value))} is shut to moves`],
    kulon: () => ['Kulon', 'moves one territory further'],
    'kull-wahad': () => ['Kull Wahad', 'may play no Karama in this phase'],
    'no-free-revival': () => ['La La La', 'no free revival'],
  },
  markers: inflation,
  sections: INFLATION,
  thwarted: ({ type, faction }) => (type === economyEvents.karamaBarred.type ? faction : null),
};
