import type { Check, Fixture, Mode } from '../../../engine/staging/index.ts';
import type { Lens, Verdict } from '../vocabulary.ts';
import type { Place } from './places.ts';

export interface Judgement {
  verdict: Verdict;
  /** A short sentence. For a passed `ai` it starts with "strategy" or "fallback". */
  reason: string;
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
