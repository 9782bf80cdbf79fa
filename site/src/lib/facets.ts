import type { Facet, Report, Term } from '../../../tools/index.ts';
import { FACETS } from '../../../tools/report/vocabulary.ts';

const ONE_GAME: Term<Facet> = { id: 'basic', label: 'Tests', meaning: 'The tests that name it pass.' };

/** Those that the report judges. A foreign project's lacks the ones that need the bundled engine. */
export function facetsOf({ totals: { facets } }: Report): Term<Facet>[] {
  return FACETS.filter(({ id }) => id in facets).map((facet) =>
    facet.id === 'basic' && !('advanced' in facets) ? ONE_GAME : facet,
  );
}
