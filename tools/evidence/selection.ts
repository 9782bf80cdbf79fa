import { TEST_FILE } from '../catalog/ids.ts';
import type { Project } from '../catalog/project.ts';
import { isBrowserTest } from './inputs.ts';
import { readResult } from './results.ts';

/** Fixtures, and the Node tests that name claims in their text or did so when last run. */
export function evidenceFiles({ root, files, fixtures, code }: Project): string[] {
  const declaring = new Set(
    code.filter(({ tests, computedClaims }) => tests.length > 0 || computedClaims).map(({ file }) => file),
  );
  const tests = files
    .filter((file) => TEST_FILE.test(file) && !isBrowserTest(file))
    .filter((file) => declaring.has(file) || readResult(root, file)?.tests.some(({ claims }) => claims));
  return [...fixtures.map(({ file }) => file), ...tests];
}
