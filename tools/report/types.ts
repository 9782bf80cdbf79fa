import type { FindingReport } from './history.ts';
import type { PassageReport, UnreadPage } from './passages.ts';
import type { DeclaredThing } from './things.ts';
import type { AuditReport, GlossaryEntry } from './types/audits.ts';
import type { ClaimReport } from './types/claims.ts';
import type { Problem } from './types/places.ts';
import type { FixtureReport } from './types/results.ts';
import type { SourceReport } from './types/sources.ts';
import type { Totals } from './types/totals.ts';

export type * from './types/audits.ts';
export type * from './types/claims.ts';
export type * from './types/code.ts';
export type * from './types/places.ts';
export type * from './types/proofs.ts';
export type * from './types/results.ts';
export type * from './types/reviews.ts';
export type * from './types/sources.ts';
export type * from './types/totals.ts';

export const REPORT_VERSION = 1;

/** All that the site and the CLI show. Plain JSON; paths are relative to the root and dates are `YYYY-MM-DD`. */
export interface Report {
  version: typeof REPORT_VERSION;
  /** Sorted by slug. */
  audits: AuditReport[];
  sources: SourceReport[];
  /** By audit, then in the order written. */
  claims: ClaimReport[];
  /** Sorted by id. One that does not parse is in `problems` instead. */
  fixtures: FixtureReport[];
  /** By audit, then in the order written. */
  findings: FindingReport[];
  /** By source, then by page. */
  passages: PassageReport[];
  unread: UnreadPage[];
  glossary: GlossaryEntry[];
  totals: Totals;
  /** What each things.yaml declares, in the order of their paths. */
  things: DeclaredThing[];
  /** What `check` would print. */
  problems: Problem[];
}
