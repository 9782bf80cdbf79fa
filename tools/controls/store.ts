import { join } from 'node:path';
import { PACKAGE_ROOT, readCache, relativePath, writeCache } from '../files.ts';
import type { Judgement } from '../report/types.ts';
import type { Snapshot, Stamp } from '../snapshot.ts';

/** All that the page is bundled from, and the code that reads a fixture. */
const INPUTS = [
  'engine',
  'site/src/table',
  'site/src/lib/links.ts',
  'tools/controls',
  'tools/catalog',
  'package-lock.json',
];

export interface Entered {
  inputs: Stamp;
  /** One for each run of the fixture, in order. */
  runs: Judgement[];
}

export function stampFor(root: string, snapshot: Snapshot, file: string): Stamp {
  return snapshot.stamp([file, ...INPUTS.map((path) => relativePath(root, join(PACKAGE_ROOT, path)))]);
}

export function writeEntered(root: string, file: string, entered: Entered): void {
  writeCache(root, `controls/${file}.json`, entered);
}

/** What is known of a fixture's runs at the table, by their index. */
export function storedControls(root: string, snapshot: Snapshot, file: string): (run: number) => Judgement {
  const stored = readCache<Entered>(root, `controls/${file}.json`);
  const changed = stored && snapshot.changed(stored.inputs);
  if (changed) return () => ({ verdict: 'stale', reason: `${changed} has changed since.` });
  return (run) => stored?.runs[run] ?? { verdict: 'not-run', reason: 'It has not been entered in a browser.' };
}
