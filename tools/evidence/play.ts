import * as staging from '../../engine/staging/index.ts';
import type { Playthrough, Run } from '../../engine/staging/index.ts';
import type { OpenFixture } from '../catalog/fixture.ts';
import type { Judgement, RunFailure } from '../report/types.ts';
import type { Lens } from '../report/vocabulary.ts';
import { startCounting, stopCounting } from './hits.ts';

export interface PlayedRun {
  /** Null if the engine threw. */
  playthrough: Playthrough | null;
  failure: RunFailure | null;
}

type ApplyLenses = (playthrough: Playthrough) => Record<Lens, { verdict: Judgement['verdict']; detail: string }>;

/** Plays one run, and places its failure in the fixture's file. */
export function playRun(run: Run, { lineOf }: OpenFixture): PlayedRun {
  try {
    const playthrough = staging.play(run);
    if (!playthrough.failure) return { playthrough, failure: null };
    const { path, message, checks } = playthrough.failure;
    const step = run.paths.findIndex((each) => each.every((key, index) => key === path[index])) + 1;
    return { playthrough, failure: { message, line: lineOf(path), step: step || null, checks } };
  } catch (error) {
    const message = `The engine threw: ${error instanceof Error ? error.message : String(error)}`;
    return { playthrough: null, failure: { message, line: lineOf([]), step: null, checks: [] } };
  }
}

/** The anchors that a run's play enters. It is played again without expectations, since looking is not executing. */
export function anchorsEntered(run: Run): string[] {
  const steps = run.steps.map((step) => (step.expect ? { ...step, expect: {} } : step));
  staging.play({ ...run, steps }, { onStaged: startCounting });
  return stopCounting();
}

/** Null if the engine has no lenses. */
export function judgeByLenses(playthrough: Playthrough): Record<Lens, Judgement> | null {
  const { applyLenses } = { ...staging } as { applyLenses?: ApplyLenses };
  if (!applyLenses) return null;
  const results = Object.entries(applyLenses(playthrough));
  const judgements = results.map(([lens, { verdict, detail }]) => [lens, { verdict, reason: detail }]);
  return Object.fromEntries(judgements) as Record<Lens, Judgement>;
}
