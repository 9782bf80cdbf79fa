import { defineFaction } from '../../board/index.ts';
import type { Part, Seat } from '../../kernel/index.ts';

export const IXIANS = 'ixians' as const satisfies Seat;

declare module '../../kernel/state.ts' {
  interface Factions {
    ixians: 'ixians';
  }
}

/**
 * @rule e1.starting-values
 * @rule e1.leaders
 * @rule ixians.forces
 */
export const ixiansSheet: Part = defineFaction({
  id: IXIANS,
  name: 'Ixians',
  spice: 10,
  forces: {},
  freeRevivals: 1,
  elite: { name: 'Cyborgs', count: 7 },
  leaders: {
    'ctair-pilru': ["C'Tair Pilru", 5],
    'tessia-vernius': ['Tessia Vernius', 5],
    'dominic-vernius': ['Dominic Vernius', 4],
    'kailea-vernius': ['Kailea Vernius', 2],
    'cammar-pilru': ['Cammar Pilru', 1],
  },
});
