import { sliceWords, type Presentation } from '../../board/index.ts';
import { commandPresentation } from './command-words.ts';
import { predicted } from './prediction.ts';

export const beneGesseritPresentation: Presentation = {
  faction: {
    mark: 'B',
    colour: '#2b55b8',
    ink: 'light',
    tagline: 'Commands what an enemy plays, and wins by foretelling the winner.',
    figures: { spice: 'setup.assets', revival: 'setup.assets', leaders: 'setup.assets' },
    forces: ['1 force in the Polar Sink, and 19 in reserves.', 'setup.assets'],
    advancedForces: ['1 force in a territory of their choice, and 19 in reserves.', 'bg.start'],
    advantages: ['bg.prediction', 'bg.prediction-win', 'bg.accompany', 'bg.voice'],
    alliance: ['bg.ally'],
    allyGains: ["The Voice on the ally's opponents.", 'bg.ally'],
    advanced: [
      'bg.charity',
      'bg.worthless-karama',
      'bg.advisor-accompany',
      'bg.advisor-inert',
      'bg.intrusion',
      'bg.declare-battle',
    ],
    victory: 'bg.prediction-win',
  },
  cancelled: {
    'bg.voice': 'karama.bg-voice',
    'bg.worthless-karama': 'karama.bg-worthless',
    'bg.charity': 'karama.bg-charity',
    'bg.accompany': 'karama.bg-accompany',
    'bg.declare-battle': 'karama.bg-flip',
    'bg.intrusion': 'karama.bg-flip',
    'bg.advisor-move': 'karama.bg-flip',
  },
  shared: [commandPresentation],
  slices: [
    sliceWords(predicted, ({ rules }, { faction, turn }) => [
      'Prediction',
      `${rules.name(faction)} wins on turn ${turn}`,
    ]),
  ],
};
