import { rmSync } from 'node:fs';
import type { Mode } from '../../engine/staging/index.ts';
import { cachePath, hashOf, readCache, writeCache } from '../files.ts';
import type { Anchor, Judgement, RunFailure } from '../report/types.ts';
import type { Lens } from '../report/vocabulary.ts';
import type { Stamp } from '../snapshot.ts';

export const RESULTS_VERSION = 1;

/** What a test tells the reporter. */
export interface Findings {
  claims?: string[];
  /** The probe keys of the anchors that it entered. */
  ran?: string[];
  assertions?: number;
  failure?: RunFailure;
  lenses?: Record<Lens, Judgement>;
}

export interface TestResult extends Findings {
  name: string;
  line: number;
  outcome: 'passed' | 'failed' | 'not-run';
  message: string | null;
}

/** The last run of one fixture or test file. Each has a file of its own, so partial and parallel runs add up. */
export interface FileResult {
  inputs: Stamp;
  /** A failure outside its tests, such as an import that throws. */
  error: string | null;
  /** A name filter left some tests without a result. */
  partial: boolean;
  tests: TestResult[];
}

export function probeKey({ file, line, symbol }: Pick<Anchor, 'file' | 'line' | 'symbol'>): string {
  return hashOf(`${file}:${line}:${symbol}`).slice(0, 12);
}

export function runName({ mode, branch }: { mode: Mode; branch: string | null }): string {
  return branch === null ? mode : `${mode}, ${branch}`;
}

export function lensTestName(run: { mode: Mode; branch: string | null }): string {
  return `lenses on ${runName(run)}`;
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
