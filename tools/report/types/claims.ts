import type { Mode } from '../../../engine/staging/index.ts';
import type { PassageReport } from '../passages.ts';
import type { Basis, Facet, Status } from '../vocabulary.ts';
import type { Needs } from './audits.ts';
import type { AnchorReport } from './code.ts';
import type { Place } from './places.ts';
import type { Proof } from './proofs.ts';
import type { Judgement, TestReport } from './results.ts';
import type { Review } from './reviews.ts';
import type { Citation } from './sources.ts';

export interface Reading {
  /** Unique in its claim; null if it was written without one. */
  id: string | null;
  /** The engine's, if it is a reading of the claim's ruling. */
  words: string | null;
  /** Those words, then what the audit adds. */
  text: string;
  /** The rule under this reading, in words that stand without the question. */
  states: string | null;
  /** Whether a game can be played by it. Null if its claim has a ruling, and it has no id to look up there. */
  playable: boolean | null;
  holders: string[];
  default: boolean;
  date: string | null;
  superseded: boolean;
}

/** Met when the ruling has one of these readings. */
export interface Condition {
  ruling: string;
  readings: string[];
}

export interface Claim extends Place {
  id: string;
  aliases: string[];
  /** The slug of its audit. */
  audit: string;
  basis: Basis;
  /** Null for both games. */
  mode: Mode | null;
  module: string | null;
  /** Its own, or else its audit's; with its module. */
  needs: Needs;
  /** The factions and modules that must be absent. */
  without: string[];
  /** It holds only in a game of this many. */
  players: number | null;
  /** It holds only while all of these are met. */
  under: Condition[];
  /** A part of it gives way to the reading in force of each that is not met. */
  partlyUnder: Condition[];
  /** An option that is off until a table takes it up. */
  variant: boolean;
  /** Plain text, without its readings. */
  text: string;
  citations: Citation[];
  /** Implementations that were checked and agree. */
  agrees: string[];
  readings: Reading[];
  /** Why software cannot enforce it. */
  exempt: string | null;
  /** The engine ruling that switches it. */
  ruling: string | null;
  supersedes: string[];
  /** The day of its follow-up, or else of its audit. */
  written: string;
  /** The id of the follow-up that it stands in. */
  followUp: string | null;
  /** When the source of that follow-up spoke, if that is known. */
  said: string | null;
  /** Why it was added or replaces another: its own words, or else its follow-up's. */
  because: string | null;
  /** The question that waits on the designer. */
  pending: string | null;
  /** Why it is a choice for the time being, and what would settle it. */
  provisional: string | null;
}

export interface ClaimReport extends Claim {
  /** Printed or FAQ, but citing no publisher source. */
  inferred: boolean;
  supersededBy: string | null;
  /** The pages whose passages list it, and the copy in which each was read, nearest first. */
  readIn: Pick<PassageReport, 'source' | 'page' | 'copy' | 'nearness'>[];
  /** The ids of the findings whose probes list it. */
  findings: string[];
  /** Where prose links to it: in a claim, or elsewhere in an audit. */
  linkedFrom: { audit: string; claim: string | null }[];
  status: Status;
  /** Why it has that status, in a sentence. */
  reason: string;
  anchors: AnchorReport[];
  /** Ids, `recorded` ones included. */
  fixtures: string[];
  tests: TestReport[];
  /** Null until `prove` has been run on the code and the fixtures as they are. */
  proof: Proof | null;
  /** Null if it has never been reviewed. */
  review: Review | null;
  facets: Record<Facet, Judgement>;
}
