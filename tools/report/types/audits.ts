import type { FollowUp, Snapshot } from '../history.ts';
import type { AuditKind } from '../vocabulary.ts';
import type { Tally } from './totals.ts';

/** Ids of factions and modules. It is met when each inner list has one of its packs in play. */
export type Needs = string[][];

export interface FrontMatter {
  title: string;
  /** Null for an imported audit that gives none. */
  date: string | null;
  kind: AuditKind;
  topic: string;
  needs: Needs;
  scope: string;
  summary: string;
  /** Slugs of earlier audits. */
  supplements: string[];
  replaces: string[];
}

export interface AuditReport extends FrontMatter {
  slug: string;
  file: string;
  /** Its place in the reading order, from 0. */
  order: number;
  /** It is listed under a featured topic. */
  featured: boolean;
  claims: string[];
  /** The fixtures in its folder. */
  fixtures: string[];
  /** The sources that its claims and readings name. */
  sources: string[];
  /** In the order written. */
  followUps: FollowUp[];
  supplementedBy: string[];
  replacedBy: string[];
  /** The latest of its own date, its follow-ups', its fixes' and those of whatever overruled or added to it. */
  changed: string;
  snapshot: Snapshot | null;
  totals: Tally;
}

/** Words of the rules, and the words that players use for them. */
export interface GlossaryEntry {
  term: string;
  also: string[];
}
