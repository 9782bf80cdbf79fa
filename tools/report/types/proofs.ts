import type { Place } from './places.ts';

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
