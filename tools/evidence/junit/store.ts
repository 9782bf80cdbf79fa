import { readCache, writeCache } from '../../files.ts';
import type { Stamp } from '../../snapshot.ts';
import type { TestResult } from '../results.ts';

const NAME = 'junit.json';
const VERSION = 1;

/** What one JUnit file said of the tests that name claims. */
export interface Imported {
  /** From the root. */
  path: string;
  /** When the file was written, which tells a new run from the same one read again. */
  writtenAt: number;
  inputs: Stamp;
  tests: (Pick<TestResult, 'name' | 'line' | 'outcome' | 'message'> & { file: string; claims: string[] })[];
}

export function readImported(root: string): Imported[] {
  const stored = readCache<{ version: number; reports: Imported[] }>(root, NAME);
  return stored?.version === VERSION ? stored.reports : [];
}

export function writeImported(root: string, reports: readonly Imported[]): void {
  writeCache(root, NAME, { version: VERSION, reports });
}
