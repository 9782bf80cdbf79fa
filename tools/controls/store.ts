import { join } from 'node:path';
import type { Freshness } from '../evidence/freshness.ts';
import type { Trace } from '../trace/parts.ts';
import { PACKAGE_ROOT, readCache, relativePath, writeCache } from '../files.ts';
import type { Judgement } from '../report/types.ts';
import type { Stamp } from '../snapshot.ts';

/** All that the page is bundled from besides the engine, and the code that reads a fixture. */
const INPUTS = [
  'site/src/table',
  'site/src/lib',
  'site/src/controls',
  'tools/controls',
  'tools/catalog',
  'package-lock.json',
];

const UNUSED = /^engine\/(bots\/(?!levels)|staging\/lenses\/)/;

export interface Entered {
  inputs: Stamp;
  trace: Trace;
  /** One for each run of the fixture, in order. */
  runs: Judgement[];
}

/** The table keeps what it has worked out from the engine between fixtures, so each depends on all of it but the bots. */
export function stampFor(root: string, freshness: Freshness, file: string): Omit<Entered, 'runs'> {
  const inputs = freshness.stamp([file, ...INPUTS.map((path) => relativePath(root, join(PACKAGE_ROOT, path)))]);
  return { inputs, trace: freshness.engine.traceOfAllBut(UNUSED) };
}

export function writeEntered(root: string, file: string, entered: Entered): void {
  writeCache(root, `controls/${file}.json`, entered);
}

/** What is known of a fixture's runs at the table, by their index. */
export function storedControls(root: string, freshness: Freshness, file: string): (run: number) => Judgement {
  const stored = readCache<Entered>(root, `controls/${file}.json`);
  const changed = stored && (freshness.changed(stored.inputs) ?? freshness.engine.changed(stored.trace));
  if (changed) return () => ({ verdict: 'stale', reason: `${changed} has changed since.` });
  return (run) => stored?.runs[run] ?? { verdict: 'not-run', reason: 'It has not been entered in a browser.' };
}
