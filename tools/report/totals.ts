import type { ClaimReport, Tally } from './types.ts';
import { BASES, FACETS, STATUSES, VERDICTS, type Term } from './vocabulary.ts';

function byTerm<Id extends string, T>(terms: readonly Term<Id>[], valueOf: (id: Id) => T): Record<Id, T> {
  return Object.fromEntries(terms.map(({ id }) => [id, valueOf(id)])) as Record<Id, T>;
}

export function tally(claims: readonly ClaimReport[]): Tally {
  const count = (holds: (claim: ClaimReport) => boolean): number => claims.filter(holds).length;
  return {
    claims: claims.length,
    byStatus: byTerm(STATUSES, (id) => count(({ status }) => status === id)),
    byBasis: byTerm(BASES, (id) => count(({ basis }) => basis === id)),
    facets: byTerm(FACETS, (facet) => byTerm(VERDICTS, (id) => count(({ facets }) => facets[facet].verdict === id))),
  };
}
