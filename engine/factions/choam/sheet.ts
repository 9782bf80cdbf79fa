import { defineFaction } from '../../board/index.ts';
import type { Part, Seat } from '../../kernel/index.ts';

export const CHOAM = 'choam' as const satisfies Seat;

declare module '../../kernel/state.ts' {
  interface Factions {
    choam: 'choam';
  }
}

/** @rule e2.leaders */
const LEADERS = {
  'frankos-aru': ['Frankos Aru', 4],
  'lady-jalma': ['Lady Jalma', 4],
  'rajiv-londine': ['Rajiv Londine', 3],
  'duke-verdun': ['Duke Verdun', 3],
  'viscount-tull': ['Viscount Tull', 2],
} as const;

/** @rule choam.setup */
export const choamSheet: Part = defineFaction({
  id: CHOAM,
  name: 'CHOAM',
  spice: 2,
  forces: {},
  freeRevivals: 0,
  leaders: LEADERS,
});
