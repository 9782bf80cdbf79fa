import { runsOf, type Failure, type Run } from '../../engine/staging/index.ts';
import { openFixture, type OpenFixture } from '../catalog/fixture.ts';
import type { RunFailure } from '../report/types.ts';

/** Places a run's failure in the fixture's file. */
export function placeFailure(
  { path, message, checks }: Failure,
  run: Run,
  { lineOf, doubts }: OpenFixture,
): RunFailure {
  const step = run.paths.findIndex((each) => each.every((key, index) => path[index] === key)) + 1 || null;
  // The checks say the rest, and are shown beside it.
  const hints = doubts
    .filter((doubt) => path.every((key, index) => doubt.path[index] === key))
    .map(({ suggestion }) => suggestion);
  const summary = checks.length > 0 ? `Step ${step} did not end as expected.` : [message, ...hints].join(' ');
  return { message: summary, line: lineOf(path), step, checks };
}

/** The same, by the number of the run. The file may have been edited since it was played. */
export function placeFailures(file: string, text: string): (failure: Failure, run: number) => RunFailure {
  const open = openFixture(file, text, []);
  const runs = open ? runsOf(open.fixture) : [];
  return (failure, index) =>
    open && runs[index]
      ? placeFailure(failure, runs[index], open)
      : { message: failure.message, line: 1, step: null, checks: failure.checks };
}
