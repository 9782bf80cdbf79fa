import { defineFaction } from '../../board/index.ts';
import type { Part, Seat } from '../../kernel/index.ts';

export const MORITANI = 'moritani' as const satisfies Seat;

declare module '../../kernel/state.ts' {
  interface Factions {
    moritani: 'moritani';
  }
}

export const moritaniSheet: Part = defineFaction({
  id: MORITANI,
  name: 'Moritani',
  /** @rule moritani.start-spice */
  spice: 12,
  forces: {},
  /** @rule moritani.free-revival */
  freeRevivals: 2,
  /** @rule moritani.leaders */
  leaders: {
    'lupino-ord': ['Lupino Ord', 5],
    'grieu-kronos': ['Grieu Kronos', 4],
    'hiih-resser': ['Hiih Resser', 4],
    'trin-kronos': ['Trin Kronos', 2],
    'vando-terboli': ['Vando Terboli', 1],
  },
});
