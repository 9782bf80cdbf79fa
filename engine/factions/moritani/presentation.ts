import { namesIfAny, sliceWords, type Presentation } from '../../board/index.ts';
import { dukePresentation } from '../duke/presentation.ts';
import { vendetta } from './assassinate.ts';
import { terrorPresentation } from './terror/presentation.ts';

export const moritaniPresentation: Presentation = {
  faction: {
    mark: 'M',
    colour: '#0b7183',
    ink: 'light',
    tagline: 'Lays hidden Terror in strongholds, and bargains with its victims.',
    figures: { spice: 'moritani.start-spice', revival: 'moritani.free-revival', leaders: 'moritani.leaders' },
    forces: ['6 forces in any empty territory, and 14 in reserves.', 'moritani.start-forces'],
    advantages: ['terror.placement', 'terror.trigger', 'enemy.offer', 'duke.moritani-acquisition'],
    alliance: ['moritani.ally-keeps-card'],
    allyGains: ['One played card kept after a lost battle.', 'moritani.ally-keeps-card'],
    advanced: ['assassinate.reveal', 'assassinate.kill', 'assassinate.once-per-faction', 'assassinate.forfeit'],
    specialKarama: 'moritani.special-karama',
  },
  cancelled: {
    'moritani.ally-keeps-card': 'moritani.ally-keeps-karama',
    'duke.moritani-acquisition': 'cancel.duke-denial',
    'terror.placement': ['Moritani places no Terror this turn.', 'cancel.moritani-denial'],
    'enemy.offer': 'terror.alliance-cancelled',
  },
  shared: [dukePresentation, terrorPresentation],
  slices: [
    sliceWords(vendetta, (scene, { targets, shown, retired, forfeited }) => [
      ['Moritani has assassinated against', namesIfAny(scene, targets)],
      ['Traitor cards shown for that', namesIfAny(scene, [...retired, ...shown])],
      ['Assassination', forfeited ? 'lost to Moritani for the rest of the game' : ''],
    ]),
  ],
};
