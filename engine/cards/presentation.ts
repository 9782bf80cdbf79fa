import { sliceWords, type Presentation } from '../board/index.ts';
import { vows } from './truthtrance/promises.ts';

export const baseCardsPresentation: Presentation = {
  cardTimes: {
    karama: 'Against a power, or to buy or ship',
    truthtrance: 'Once this is settled',
    'tleilaxu-ghola': 'Once this is settled',
    hajr: 'In your own turn to move',
    'weather-control': 'Before the storm moves',
    'family-atomics': 'Before the storm moves',
  },
  slices: [
    sliceWords(
      vows,
      (_scene, sworn) => ['Sworn', sworn.map(({ text, answer }) => `“${text}” ${answer ? 'Yes' : 'No'}.`).join(' ')],
      { foresees: 'battle' },
    ),
  ],
  effects: {
    'karama-rate': () => ['Karama', 'ships at the Guild rate'],
    'special-karama-used': () => ['Special Karama', 'used'],
  },
};
