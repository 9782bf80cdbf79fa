// The claims that are known to be unproven. Any other that is unproven has lost its proof, or never had one.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../files.ts';

export const UNPROVEN_FILE = 'audits/unproven.lock';
const HEADING = '# The claims that are not proven. "dune-audit prove --lock" writes this file.';

export function writeUnproven(root: string, unproven: readonly string[]): void {
  writeFileSync(join(root, UNPROVEN_FILE), [HEADING, ...unproven.toSorted(), ''].join('\n'));
}

/** What differs from the lock, in words. A claim that has gained its proof must leave the list, or it could lose it unnoticed. */
export function lockProblems(root: string, unproven: readonly string[]): string[] {
  const path = join(root, UNPROVEN_FILE);
  const lines = existsSync(path) ? readText(path).split('\n') : [];
  const listed = lines.map((line) => line.trim()).filter((line) => line !== '' && !line.startsWith('#'));
  return [
    ...unproven
      .filter((id) => !listed.includes(id))
      .map((id) => `${id} is not proven, and ${UNPROVEN_FILE} does not list it. See "dune-audit prove --claim ${id}".`),
    ...listed
      .filter((id) => !unproven.includes(id))
      .map((id) => `${id} is no longer an unproven claim. Run "dune-audit prove --lock".`),
  ];
}
