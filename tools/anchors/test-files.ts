import { TEST_FILE } from '../catalog/ids.ts';
import type { ScannedFile } from './scan.ts';

export function isTestFile({ file, imports }: Pick<ScannedFile, 'file' | 'imports'>): boolean {
  return TEST_FILE.test(file) || !!imports?.includes('node:test');
}

/** A test, or whatever lies among the tests. */
export function isTestPath(file: string): boolean {
  return TEST_FILE.test(file) || /^tests?\/|(^|\/)__tests__\//.test(file);
}
