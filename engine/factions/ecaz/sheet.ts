import { defineFaction } from '../../board/index.ts';
import type { Part, Seat } from '../../kernel/index.ts';

export const ECAZ = 'ecaz' as const satisfies Seat;

declare module '../../kernel/state.ts' {
  interface Factions {
    ecaz: 'ecaz';
  }
}

export const ecazSheet: Part = defineFaction({
  id: ECAZ,
  name: 'Ecaz',
  /** @rule ecaz.start-spice */
  spice: 12,
  forces: {},
  /** @rule ecaz.free-revival */
  freeRevivals: 2,
  /** @rule ecaz.leaders */
  leaders: {
    'sanya-ecaz': ['Sanya Ecaz', 4],
    'whitmore-bludd': ['Whitmore Bludd', 4],
    'ilesa-ecaz': ['Ilesa Ecaz', 3],
    'rivvy-dinari': ['Rivvy Dinari', 3],
    'bindikk-narvi': ['Bindikk Narvi', 2],
  },
});
