import { boardEvents, counted, sliceWords, type Presentation } from '../../board/index.ts';
import { nextStorm } from './storm-deck.ts';

export const fremenPresentation: Presentation = {
  faction: {
    mark: 'F',
    colour: '#f7d038',
    ink: 'dark',
    tagline: 'Poor but at home: arrives free, moves far and rides the worms.',
    figures: { spice: 'setup.assets', revival: 'setup.assets', leaders: 'setup.assets' },
    forces: ['10 forces among Sietch Tabr, False Wall South and False Wall West, and 10 in reserves.', 'setup.assets'],
    advantages: [
      'fremen.arrival',
      'fremen.range',
      'fremen.worm-immunity',
      'fremen.worm-ride',
      'fremen.no-paid-revival',
      [
        "They win an undecided game if nobody else is in Sietch Tabr or Habbanya Sietch, and Atreides, Harkonnen and the Emperor are out of Tuek's Sietch.",
        'fremen.special-victory',
      ],
      'richese.fremen-victory',
    ],
    alliance: [
      'fremen.ally-worm',
      'fremen.ally-revival',
      ['It shares their special victory.', 'fremen.special-victory'],
    ],
    allyGains: ['Safety from worms, and 3 free revivals.', 'fremen.ally-worm'],
    advanced: [
      'fremen.storm-peek',
      'fremen.storm-losses',
      'fremen.storm-arrival',
      'fremen.extra-worm',
      'fremen.fedaykin',
      'fremen.free-support',
    ],
    specialKarama: 'fremen.special-karama',
    victory: 'fremen.special-victory',
  },
  cancelled: {
    'fremen.storm-peek': 'karama.fremen-storm-peek',
    'fremen.extra-worm': 'karama.fremen-extra-worm',
    'fremen.fedaykin': 'karama.fremen-fedaykin',
    'fremen.free-support': 'karama.fremen-support',
    'fremen.storm-losses': 'karama.fremen-storm',
    'fremen.storm-arrival': 'karama.fremen-storm',
    'fremen.range': 'karama.fremen-range',
    'fremen.ally-revival': 'karama.fremen-ally-revival',
    'fremen.worm-immunity': 'karama.fremen-worm',
    'fremen.ally-worm': 'karama.fremen-ally-worm',
  },
  slices: [
    sliceWords(nextStorm, (_scene, distance) => ['Next storm', counted(distance, 'sector')], { foresees: 'storm' }),
  ],
  effects: { 'free-revivals-granted': () => ['Revival', 'free, by grant of the Fremen'] },
  // Forces that are denied their way into the storm are simply lost.
  thwarted: ({ type, claim, faction }) =>
    type === boardEvents.forcesLost.type && claim === 'karama.fremen-storm' ? faction : null,
};
