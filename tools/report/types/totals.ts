import type { Basis, Facet, Status, Verdict } from '../vocabulary.ts';

export interface Tally {
  claims: number;
  byStatus: Record<Status, number>;
  byBasis: Record<Basis, number>;
  facets: Record<Facet, Record<Verdict, number>>;
}

export interface Totals extends Tally {
  audits: number;
  sources: number;
  /** Tagged declarations. */
  anchors: number;
  fixtures: number;
  fixturesPassed: number;
  /** One for each mode and branch of each fixture. */
  runs: number;
  /** Ordinary tests that name claims. */
  tests: number;
}
