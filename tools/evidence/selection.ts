import type { ScannedFile } from '../anchors/scan.ts';
import { isTestFile } from '../anchors/test-files.ts';
import type { Project } from '../catalog/project.ts';
import { helpersOf, runnerOf } from './foreign/runner.ts';
import { isOurs } from './freshness.ts';
import { isBrowserTest } from './inputs.ts';
import { readResult } from './results.ts';

function declares({ tests, computedClaims }: ScannedFile): boolean {
  return tests.length > 0 || computedClaims !== undefined;
}

/** The test files that name claims in their text or through a helper, or did so when last run. */
export function testsWithClaims(project: Project): string[] {
  const { root, code } = project;
  const viaHelper = (scanned: ScannedFile): boolean => !isOurs(root) && helpersOf(project, scanned).some(declares);
  return code
    .filter((scanned) => isTestFile(scanned) && !(isOurs(root) && isBrowserTest(scanned.file)))
    .filter(
      (each) => declares(each) || viaHelper(each) || readResult(root, each.file)?.tests.some(({ claims }) => claims),
    )
    .map(({ file }) => file);
}

/** Fixtures, and those of the tests with claims that can be run here. */
export function evidenceFiles(project: Project): string[] {
  const tests = testsWithClaims(project).filter((file) => runnerOf(project, file));
  return [...project.fixtures.map(({ file }) => file), ...tests];
}
