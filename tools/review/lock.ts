import { existsSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../files.ts';
import type { Problem } from '../report/types.ts';
import type { ClaimSnapshot } from './snapshot.ts';

const LOCK_FILE = 'audits/review.lock';
const VERSION = 1;
const HEADER = '# Written by "dune-audit review" alone: each claim as it stood at its last review.';

export interface Entry extends ClaimSnapshot {
  claim: string;
  date: string;
  reason: string;
  /** A language model made it. */
  byModel?: true;
}

export interface Lock {
  /** By the id that the claim had when it was reviewed. */
  entries: Map<string, Entry>;
  problems: Problem[];
}

function hasStrings(value: unknown, keys: readonly string[]): boolean {
  return keys.every((key) => typeof (value as Record<string, unknown> | null)?.[key] === 'string');
}

function parseEntry(line: string): Entry | undefined {
  try {
    const entry = JSON.parse(line) as Entry;
    const sound =
      hasStrings(entry, ['claim', 'date', 'reason']) &&
      hasStrings(entry.text, ['fingerprint', 'wording']) &&
      entry.anchors.every((anchor) => hasStrings(anchor, ['fingerprint', 'file', 'symbol', 'excerpt']));
    return sound ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** A merge may leave lines out of order, or two for one claim; the later review counts. */
export function readLock(root: string): Lock {
  const path = join(root, LOCK_FILE);
  const lines = existsSync(path) ? readText(path).split('\n') : [];
  const written = lines
    .map((text, index) => ({ text: text.trim(), line: index + 1 }))
    .filter(({ text }) => text !== '' && !text.startsWith('#'));
  const lock: Lock = { entries: new Map(), problems: [] };
  const complain = (line: number, message: string, suggestion: string): void => {
    lock.problems.push({ file: LOCK_FILE, line, code: 'invalid-lock', message, suggestion });
  };
  if (written.length > 0 && written[0].text !== `version ${VERSION}`) {
    const suggestion = 'Update dune-audit if a later one wrote it, or restore the file from git.';
    complain(written[0].line, `The review lock does not start with "version ${VERSION}".`, suggestion);
    return lock;
  }
  for (const { text, line } of written.filter(({ text }) => text !== `version ${VERSION}`)) {
    const entry = parseEntry(text);
    if (!entry) complain(line, 'This line is not a review.', 'Restore it from git, or delete it and review again.');
    else if (entry.date >= (lock.entries.get(entry.claim)?.date ?? '')) lock.entries.set(entry.claim, entry);
  }
  return lock;
}

/** The latest review under any of a claim's names. */
export function lastReview({ entries }: Lock, names: readonly string[]): Entry | undefined {
  return names.flatMap((name) => entries.get(name) ?? []).sort((a, b) => b.date.localeCompare(a.date))[0];
}

/** One line to a claim, with blank lines between, so that git merges the reviews of neighbours. */
export function writeLock(root: string, entries: Iterable<Entry>): void {
  const lines = [...entries].sort((a, b) => (a.claim < b.claim ? -1 : 1)).map((entry) => JSON.stringify(entry));
  const path = join(root, LOCK_FILE);
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, `${[`${HEADER}\nversion ${VERSION}`, ...lines].join('\n\n')}\n`);
  renameSync(draft, path);
}
