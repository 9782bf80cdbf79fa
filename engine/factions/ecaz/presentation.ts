import { sliceWords, type Presentation } from '../../board/index.ts';
import { dukePresentation } from '../duke/presentation.ts';
import { ambassadorsPresentation } from './ambassadors/presentation.ts';
import { ecazEvents } from './events.ts';
import { loyalLeader } from './loyalty.ts';
import { roundsOpened } from './revival.ts';

export const ecazPresentation: Presentation = {
  faction: {
    mark: 'Ec',
    colour: '#86339c',
    ink: 'light',
    tagline: 'Posts Ambassadors in strongholds, and shares ground with its ally.',
    figures: { spice: 'ecaz.start-spice', revival: 'ecaz.free-revival', leaders: 'ecaz.leaders' },
    forces: ['6 forces in the Imperial Basin, and 14 in reserves.', 'ecaz.start-forces'],
    advantages: [
      'ambassador.placement-time',
      'ambassador.placement-cost',
      'ambassador.trigger',
      'ambassador.ecaz-choice',
      'duke.revival-cost',
    ],
    alliance: ['occupy.coexist', 'occupy.contribution', 'occupy.victory', 'ambassador.ally-benefit'],
    allyGains: ["Shared territories, and the Ambassadors' effects.", 'ambassador.ally-benefit'],
    advanced: [
      'ecaz.loyalty',
      ['Both allies get the full income of a stronghold that they share.', 'ecaz.shared-collection.stronghold'],
    ],
    specialKarama: 'ecaz.special-karama',
    victory: 'occupy.victory',
  },
  cancelled: {
    'occupy.contribution': 'occupy.karama',
    'ecaz.stronghold-income': 'ecaz.stronghold-income-karama',
    'ambassador.placement-time': ['Ecaz places no more Ambassadors this turn.', 'cancel.ecaz-denial'],
  },
  shared: [dukePresentation, ambassadorsPresentation],
  slices: [
    sliceWords(roundsOpened, (_scene, rounds) => ['Rounds of leader revival', rounds > 0 ? `${rounds}` : '']),
    sliceWords(loyalLeader, ({ rules }, leader) => ['Loyal to Ecaz', rules.name(leader)]),
  ],
  effects: { 'leader-gap': () => ['Karama', 'adds the gap between the leaders to its dial'] },
  opensBattle: [ecazEvents.leadNamed.type],
};
