import { defineFaction } from '../../board/index.ts';
import type { Part, Seat } from '../../kernel/index.ts';

export const MORITANI = 'moritani' as const satisfies Seat;

declare module '../../kernel/state.ts' {
  interface Factions {
    moritani: 'moritani';
  }
}

/**
 * @rule moritani.leaders
 * @rule moritani.start-spice
 * @rule moritani.free-revival
 */
export const moritaniSheet: Part = defineFaction({
  id: MORITANI,
  name: 'Moritani',
  spice: 12,
  forces: {},
  freeRevivals: 2,
  leaders: {
    'lupino-ord': ['Lupino Ord', 5],
    'grieu-kronos': ['Grieu Kronos', 4],
    'hiih-resser': ['Hiih Resser', 4],
    'trin-kronos': ['Trin Kronos', 2],
    'vando-terboli': ['Vando Terboli', 1],
  },
});
