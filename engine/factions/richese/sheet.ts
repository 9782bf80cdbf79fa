import { defineFaction } from '../../board/index.ts';
import type { Part } from '../../kernel/index.ts';

export const RICHESE = 'richese';

export const richeseSheet: Part = defineFaction({
  id: RICHESE,
  name: 'Richese',
  spice: 5,
  forces: {},
  freeRevivals: 2,
  leaders: {
    'ein-calimar': ['Ein Calimar', 5],
    'lady-helena': ['Lady Helena', 4],
    'flinto-kinnis': ['Flinto Kinnis', 3],
    'haloa-rund': ['Haloa Rund', 2],
    'talis-balt': ['Talis Balt', 2],
  },
});
