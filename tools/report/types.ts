import type { Check, Fixture, Mode } from '../../engine/staging/index.ts';
import type { FindingReport, FollowUp, Snapshot } from './history.ts';
import type { PassageReport, UnreadPage } from './passages.ts';
import type { DeclaredThing } from './things.ts';
import type { AuditKind, Basis, Facet, Lens, Nearness, SourceKind, Status, Verdict } from './vocabulary.ts';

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

/** Words of the rules, and the words that players use for them. */
export interface GlossaryEntry {
  term: string;
  also: string[];
}

export interface Place {
  file: string;
  line: number;
}

export interface Problem extends Place {
  code: string;
  message: string;
  suggestion: string;
}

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

export interface Source {
  id: string;
  title: string;
  kind: SourceKind;
  edition: string | null;
  date: string | null;
  /** The factions and modules that it brought out. */
  introduces: string[];
  url: string | null;
  scope: string;
  read: 'first-hand' | 'reported';
  /** The sources through which a reported one is known. */
  reportedBy: string[];
  reports: string[];
  /** How near it comes to the sources that it reports. */
  nearness: Nearness | null;
}

export interface SourceReport extends Source {
  /** The claims that cite it. */
  claims: string[];
}

export interface Citation {
  source: string;
  locator: string | null;
}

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

export interface Review {
  date: string;
  reason: string;
  /** A language model made it, and no person. */
  byModel?: true;
  /** What has changed since. With any, the claim needs review. */
  changes: ClaimChange[];
}

/** A change to a claim's text, or to one of its anchors. */
export interface ClaimChange {
  part: 'text' | 'code';
  /** A clause, such as "winnerOf has changed". */
  summary: string;
  /** The anchor's. */
  file: string | null;
  lines: DiffLine[];
}

export interface DiffLine {
  sign: '+' | '-' | ' ';
  text: string;
}

/** Whole lines of code, before and after a small change. */
export interface CodeChange extends Place {
  before: string[];
  after: string[];
}

/** `blocked`: a step was refused, and no expectation failed. `borrowed`: only another claim's tests noticed. */
export type Fate = 'killed' | 'survived' | 'unreached' | 'crashed' | 'blocked' | 'borrowed';

export interface MutantReport extends CodeChange {
  fate: Fate;
}

/** Whether a claim's fixtures or tests notice its code being broken. */
export interface Proof {
  /** With this, an `executed` claim is `proven`. */
  holds: boolean;
  reason: string;
  /** By its own expectations. */
  killed: number;
  /** The killed and the survivors; or else its patches. */
  total: number;
  /** These three are in no total. A report of version 0.1.0 has only the first. */
  crashed: number;
  blocked?: number;
  borrowed?: number;
  /** Its own runs that pass unmutated. */
  runs: number;
  /** Those that no run reaches included. */
  survivors: MutantReport[];
  /** Its breaking patches, which stand in place of mutants. */
  patches: MutantReport[];
}

export interface Judgement {
  verdict: Verdict;
  /** A short sentence. For a passed `ai` it starts with "strategy" or "fallback". */
  reason: string;
}

export interface Anchor extends Place {
  /** Such as `viewOf`, or `Battle.steps.reveal` for a member. */
  symbol: string;
  endLine: number;
  /** Whole lines, `line` to `endLine`, without the doc comment and with their shared indent removed. */
  excerpt: string;
  /** A hash of its tokens: moving, reformatting or commenting leaves it alone. */
  fingerprint: string;
  /** False for a table of figures, which holds no function. */
  executable: boolean;
  /** It is in another language, so no test can be seen to enter it. It is not `executable`. */
  opaque?: boolean;
}

export interface AnchorReport extends Anchor {
  /** A current, passing test of this claim entered it. */
  executed: boolean;
}

/** `open`: it fails in the way that a finding states. */
export type Outcome = 'passed' | 'open' | 'failed' | 'stale' | 'not-run';

/** An ordinary test that names the claim. */
export interface TestReport extends Place {
  name: string;
  outcome: Outcome;
  /** The failure, or why it was not run. */
  message: string | null;
  /** The JUnit file that gave its result, if it was not run here. */
  reportedIn?: string;
  /** The facets that it says it shows. */
  facets?: string[];
}

export interface FixtureReport {
  /** `<audit>/<name>`. */
  id: string;
  file: string;
  audit: string;
  title: string;
  /** Aliases are resolved to ids. */
  claims: string[];
  case: string | null;
  recorded: boolean;
  /** It is another project's, and is played on the bundled engine. It bears on no status and no facet. */
  reference: boolean;
  /** The id of the finding whose probe it is. */
  finding: string | null;
  /** Every run has a current result, and it passed. Lenses are judged apart. */
  passed: boolean;
  /** The worst of its runs. */
  outcome: Outcome;
  fixture: Fixture;
  runs: RunReport[];
  /** The worst of its runs. */
  lenses: Record<Lens, Judgement>;
}

export interface RunReport {
  mode: Mode;
  branch: string | null;
  outcome: Outcome;
  failure: RunFailure | null;
  /** The folders of engine/factions and engine/modules in which it entered an anchor. Empty unless it passed. */
  entered: string[];
  /** Whether its steps can be entered at the table. A failure names the step. */
  controls: Judgement;
  lenses: Record<Lens, Judgement>;
}

export interface RunFailure {
  message: string;
  /** In the fixture's file. */
  line: number;
  /** Counted from 1 within the run; null when the position itself is at fault. */
  step: number | null;
  /** Expected against actual, for the checks that failed. */
  checks: Check[];
}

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
