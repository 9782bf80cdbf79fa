import { defineFaction } from '../../board/index.ts';
import type { Part, Seat } from '../../kernel/index.ts';

export const RICHESE = 'richese' as const satisfies Seat;

declare module '../../kernel/state.ts' {
  interface Factions {
    richese: 'richese';
  }
}

/** @rule e2.leaders */
const LEADERS = {
  'ein-calimar': ['Ein Calimar', 5],
  'lady-helena': ['Lady Helena', 4],
  'flinto-kinnis': ['Flinto Kinnis', 3],
  'haloa-rund': ['Haloa Rund', 2],
  'talis-balt': ['Talis Balt', 2],
} as const;

/** @rule richese.setup */
export const richeseSheet: Part = defineFaction({
  id: RICHESE,
  name: 'Richese',
  spice: 5,
  forces: {},
  freeRevivals: 2,
  // The face-down token lies in a stack as its one starred piece, and is none of the 20 forces.
  elite: { name: 'No-Field', count: 0 },
  leaders: LEADERS,
});
