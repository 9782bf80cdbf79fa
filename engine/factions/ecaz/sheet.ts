import { defineFaction } from '../../board/index.ts';
import type { Part, Seat } from '../../kernel/index.ts';

export const ECAZ = 'ecaz' as const satisfies Seat;

declare module '../../kernel/state.ts' {
  interface Factions {
    ecaz: 'ecaz';
  }
}

/**
 * @rule ecaz.leaders
 * @rule ecaz.start-spice
 * @rule ecaz.free-revival
 */
export const ecazSheet: Part = defineFaction({
  id: ECAZ,
  name: 'Ecaz',
  spice: 12,
  forces: {},
  freeRevivals: 2,
  leaders: {
    'sanya-ecaz': ['Sanya Ecaz', 4],
    'whitmore-bludd': ['Whitmore Bludd', 4],
    'ilesa-ecaz': ['Ilesa Ecaz', 3],
    'rivvy-dinari': ['Rivvy Dinari', 3],
    'bindikk-narvi': ['Bindikk Narvi', 2],
  },
});
