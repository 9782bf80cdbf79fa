// What the prover asks of a test runner, and what it is told.

export const NO_MUTANT = -1;

/** The most that one test, or the code between two, may use before it counts as never ending. */
export interface Usage {
  turns: number;
  /** The turns of loops that await, which are far slower. */
  polls: number;
  /** Milliseconds with nothing to do. A busy machine does not add to them, as it does to the clock. */
  idle: number;
}

/** One run of one test file. */
export interface Trial {
  mutant: number;
  /** The names and aliases of the claims that matter. */
  names?: string[];
  /** By key and in order, the tests to run and the claims that each is run for. Without it, those that give one of `names`. */
  tests?: Record<string, string[]>;
  /** Every test is run, in a process of its own, since some depend on what went before. */
  careful: boolean;
  /** The mutant may act as the code loads, or stay in a cache. */
  reloads?: boolean;
  limits?: Usage;
}

export interface TestEnding {
  key: string;
  claims: string[];
  ending: 'passed' | 'killed' | 'crashed';
  reached: number[];
  /** It decides only the order in which tests are tried. */
  ms: number;
}

export interface TrialResult {
  /** Those that were run. */
  tests: TestEnding[];
  /** The mutants that were reached outside any test. */
  outside: number[];
  usage: Usage;
}

export const NO_RESULT: TrialResult = { tests: [], outside: [], usage: { turns: 0, polls: 0, idle: 0 } };

/** Runs one test file again and again. A trial that outlasts `deadline` milliseconds is stopped. */
export interface Session {
  /** It can run a trial in no other way. */
  isCareful: boolean;
  run(trial: Trial, deadline: number): Promise<TrialResult>;
  /** The project's files that the tests have loaded. */
  imported(): string[];
  close(): Promise<void>;
}

/** The text to load in place of a file, by its path from the root. Most files have none. */
export interface Texts {
  files: readonly string[];
  of(file: string): string | undefined;
}

export const SWITCH = '__duneAuditSwitch';
