import { rmSync } from 'node:fs';
import { cachePath, readCache, writeCache } from '../files.ts';
import type { Judgement, RunFailure } from '../report/types.ts';
import type { Lens } from '../report/vocabulary.ts';
import type { Stamp } from '../snapshot.ts';
import type { Trace } from '../trace/parts.ts';

export const RESULTS_VERSION = 2;

/** What a test tells the reporter. */
export interface Findings {
  claims?: string[];
  /** The facets that it shows of them. */
  facets?: string[];
  /** The probe keys of the anchors that it entered. */
  ran?: string[];
  assertions?: number;
}

export interface TestResult extends Findings {
  name: string;
  line: number;
  outcome: 'passed' | 'failed' | 'not-run';
  message: string | null;
  /** An assertion failed it, and not a crash. Known only of a test that ran in a process of its own. */
  byAssertion?: boolean;
  /** For a fixture's run. */
  failure?: RunFailure;
  /** It failed in the way that an open finding states. */
  isOpen?: boolean;
  ending?: string;
  lenses?: Partial<Record<Lens, Judgement>>;
}

/** The last run of one fixture or test file. Each has a file of its own, so partial and parallel runs add up. */
export interface FileResult {
  /** Set for another project's test. */
  runner?: 'node' | 'vitest';
  inputs: Stamp;
  /** The parts of the engine that it depends on, and those that each lens does besides. */
  trace?: Trace;
  lensTraces?: Partial<Record<Lens, Trace>>;
  /** A fingerprint of a fixture as it was read. */
  read?: string;
  /** A failure outside its tests, such as an import that throws. */
  error: string | null;
  /** A name filter left some tests without a result, or a lens was not applied. */
  partial: boolean;
  tests: TestResult[];
}

export interface Counts {
  passed: number;
  failed: number;
  skipped: number;
}

/** The message of everything in a result that failed, its lenses included. An open finding is no failure. */
export function failuresOf(file: string, { error, tests }: FileResult): string[] {
  const inTests = tests.flatMap(({ name, outcome, message, isOpen, lenses = {} }) => [
    ...(outcome === 'failed' && !isOpen ? [`${message} (${name})`] : []),
    ...Object.entries(lenses).flatMap(([lens, { verdict, reason }]) =>
      verdict === 'failed' ? `${file}: ${lens}: ${reason} (${name})` : [],
    ),
  ]);
  return error === null ? inTests : [error, ...inTests];
}

function cacheName(file: string): string {
  return `results/${file}.json`;
}

export function readResult(root: string, file: string): FileResult | undefined {
  const stored = readCache<FileResult & { version: number }>(root, cacheName(file));
  return stored?.version === RESULTS_VERSION ? stored : undefined;
}

export function writeResult(root: string, file: string, result: FileResult): void {
  writeCache(root, cacheName(file), { version: RESULTS_VERSION, ...result });
}

export function forgetResult(root: string, file: string): void {
  rmSync(cachePath(root, cacheName(file)), { force: true });
}
