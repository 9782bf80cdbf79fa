import { applyLenses, play, type Playthrough, type Run } from '../../engine/staging/index.ts';
import type { OpenFixture } from '../catalog/fixture.ts';
import type { Judgement, RunFailure } from '../report/types.ts';
import type { Lens } from '../report/vocabulary.ts';
import { startCounting, stopCounting } from './hits.ts';

export interface PlayedRun {
  playthrough: Playthrough;
  failure: RunFailure | null;
}

/** Plays one run, and places its failure in the fixture's file. */
export function playRun(run: Run, { lineOf, doubts }: OpenFixture): PlayedRun {
  const playthrough = play(run);
  if (!playthrough.failure) return { playthrough, failure: null };
  const { path, message, checks } = playthrough.failure;
  const step = run.paths.findIndex((each) => each.join() === path.join()) + 1 || null;
  // The checks say the rest, and are shown beside it.
  const hints = doubts
    .filter((doubt) => path.every((key, index) => doubt.path[index] === key))
    .map(({ suggestion }) => suggestion);
  const summary = checks.length > 0 ? `Step ${step} did not end as expected.` : [message, ...hints].join(' ');
  return { playthrough, failure: { message: summary, line: lineOf(path), step, checks } };
}

/** The anchors that a run's play enters. It is played again without expectations or invariants, since looking is not executing. */
export function anchorsEntered(run: Run): string[] {
  const steps = run.steps.map((step) => ({ ...step, expect: undefined }));
  play({ ...run, steps }, { onStaged: startCounting, unchecked: true });
  return stopCounting();
}

export function judgeByLenses(playthrough: Playthrough): Record<Lens, Judgement> {
  const results = Object.entries(applyLenses(playthrough));
  const judgements = results.map(([lens, { verdict, detail }]) => [lens, { verdict, reason: detail }]);
  return Object.fromEntries(judgements) as Record<Lens, Judgement>;
}
