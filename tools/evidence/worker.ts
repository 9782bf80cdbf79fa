import { parentPort, workerData } from 'node:worker_threads';
import type * as staging from '../../engine/staging/index.ts';
import { hashOfEnding } from '../impact/endings.ts';
import type { Judgement } from '../report/types.ts';
import type { Lens } from '../report/vocabulary.ts';
import { Tracer, allOf, compile, packsUsedBy, type PacksUsed, type TracedBuild } from '../trace/tracer.ts';
import { startCounting, stopCounting } from './hits.ts';

export interface FixtureJob {
  fixture: staging.Fixture;
  lenses: Lens[];
  /** Empty for a fixture that has no use for them. */
  literals: staging.Literals;
}

export interface Played {
  runs: { failure: staging.Failure | null; ran: string[]; ending: string }[];
  packs: PacksUsed;
  entered: Uint8Array;
  /** A judgement for each run that passed. */
  lenses: { lens: Lens; judgements: Judgement[]; entered: Uint8Array }[];
}

const build = workerData as TracedBuild;
const tracer = new Tracer(build.size);
const { applyLens, findCannotFail, isInRun, play, runsOf } = tracer.load(compile<typeof staging>(build));

/** The run is played again without expectations or invariants, since looking is not executing. */
function anchorsEntered(run: staging.Run): string[] {
  const steps = run.steps.map((step) => ({ ...step, expect: undefined }));
  play({ ...run, steps }, { onStaged: startCounting, unchecked: true });
  return stopCounting();
}

/** A run with an expectation that cannot fail does not pass. */
function playAll({ fixture, literals }: FixtureJob): staging.Playthrough[] {
  const playthroughs = runsOf(fixture).map((run) => play(run));
  const findings = findCannotFail(playthroughs, () => literals);
  return playthroughs.map((each) => {
    const found = each.failure ? undefined : findings.find((finding) => isInRun(each, finding));
    if (!found) return each;
    return { ...each, failure: { path: found.path, message: `${found.message} ${found.suggestion}`, checks: [] } };
  });
}

function playFixture(job: FixtureJob): Played {
  tracer.restart();
  const playthroughs = playAll(job);
  const passed = playthroughs.filter(({ failure }) => !failure);
  return {
    runs: playthroughs.map((each) => ({
      failure: each.failure,
      ran: each.failure ? [] : anchorsEntered(each.run),
      ending: hashOfEnding(each),
    })),
    packs: allOf(playthroughs.map(packsUsedBy)),
    entered: tracer.entered.slice(),
    lenses: job.lenses.map((lens) => {
      tracer.restart();
      const judgements = applyLens(lens, passed).map(({ verdict, detail }) => ({ verdict, reason: detail }));
      return { lens, judgements, entered: tracer.entered.slice() };
    }),
  };
}

parentPort?.on('message', (job: FixtureJob) => parentPort?.postMessage(playFixture(job)));
