import type { TestAPI } from 'vitest';
import { runsOf, type Playthrough, type Run } from '../../engine/staging/index.ts';
import { openFixture, type OpenFixture } from '../catalog/fixture.ts';
import type { Problem } from '../report/types.ts';
import { formatFailure, formatProblem } from '../terminal.ts';
import { anchorsEntered, judgeByLenses, playRun } from './play.ts';
import { lensTestName, runName, type Findings } from './results.ts';

/** The message names the place in the fixture; a stack would only point into this file. */
function fail(message: string): never {
  throw Object.assign(new Error(message), { stack: `Error: ${message}` });
}

function declareRun(test: TestAPI, file: string, open: OpenFixture, run: Run): void {
  let passed: Playthrough | null = null;

  test(runName(run), ({ task }) => {
    const findings = task.meta as Findings;
    const { playthrough, failure } = playRun(run, open);
    if (failure) fail(formatFailure(file, (findings.failure = failure)));
    findings.ran = anchorsEntered(run);
    passed = playthrough;
  });

  test(lensTestName(run), ({ task, skip }) => {
    const lenses = passed && judgeByLenses(passed);
    if (!lenses) return skip(passed ? 'The engine has no lenses.' : 'Lenses look only at a run that passes.');
    passed = null;
    (task.meta as Findings).lenses = lenses;
    const failed = Object.entries(lenses).filter(([, { verdict }]) => verdict === 'failed');
    if (failed.length > 0) fail(failed.map(([lens, { reason }]) => `${file}: ${lens}: ${reason}`).join('\n'));
  });
}

/** The body of the test module that a fixture's file becomes. It is handed `test`, so that it can be bundled. */
export function declareFixtureTests(test: TestAPI, file: string, text: string): void {
  const problems: Problem[] = [];
  const open = openFixture(file, text, problems) ?? fail(problems.map(formatProblem).join('\n'));
  for (const run of runsOf(open.fixture)) declareRun(test, file, open, run);
}
