import { defineFaction } from '../../board/index.ts';
import type { Part, Seat } from '../../kernel/index.ts';

export const TLEILAXU = 'tleilaxu' as const satisfies Seat;

declare module '../../kernel/state.ts' {
  interface Factions {
    tleilaxu: 'tleilaxu';
  }
}

/**
 * @rule e1.starting-values
 * @rule e1.leaders
 * @rule tleilaxu.zoal.revival
 */
export const tleilaxuSheet: Part = defineFaction({
  id: TLEILAXU,
  name: 'Tleilaxu',
  spice: 5,
  forces: {},
  freeRevivals: 2,
  leaders: {
    zoal: ['Zoal', 3],
    'hidar-fen-ajidica': ['Hidar Fen Ajidica', 4],
    'master-zaaf': ['Master Zaaf', 3],
    wykk: ['Wykk', 2],
    blin: ['Blin', 1],
  },
});
