import type { Fixture, Mode } from '../../engine/staging/index.ts';
import type { Fate } from '../report/types.ts';
import type { Reach } from '../trace/parts.ts';
import type { TracedBuild } from '../trace/tracer.ts';

/** The mutant that replaces code with itself. If it dies, kills mean nothing. */
export const CANARY = 0;

export interface Witness {
  id: string;
  mode: Mode | null;
  /** The files of its fixtures, `recorded` ones left out. */
  fixtures: string[];
}

/** Mutants that the same claims share. */
export interface Job {
  claims: Witness[];
  /** The ids of those that are being proved. */
  wanted: string[];
  /** A patch comes with a build of its own; its script is empty if that does not compile. */
  mutants: { id: number; lingers: boolean; script?: string }[];
}

export interface JobResult {
  /** By wanted claim, in the order of the job's mutants. */
  fates: Record<string, Fate[]>;
  /** By claim: how many of its runs pass with no mutant. */
  runs: Record<string, number>;
  canarySurvived: boolean;
}

export type TracedResult = JobResult & Reach;

/** What every worker starts with. */
export interface Bench extends TracedBuild {
  fixtures: Record<string, Fixture>;
}
