import type { Fate } from '../report/types.ts';
import { CANARY, type Job, type JobResult } from './jobs.ts';
import type { Baseline, Replayer } from './replay.ts';

function tryMutants(replayer: Replayer, { claims, mutants }: Job, isolated: boolean): JobResult {
  const runsOf = new Map(claims.map((claim) => [claim.id, replayer.runsFor(claim)]));
  const all = [...new Set([...runsOf.values()].flat())];
  // A run that has killed is the likeliest to kill again.
  const lethal = new Set<Baseline>();
  const hasKilled = (claim: string): boolean => runsOf.get(claim)?.some((run) => lethal.has(run)) ?? false;

  const fates = mutants.map(({ id, lingers, script }): Fate => {
    const anywhere = lingers || script !== undefined || replayer.atLoad.has(id);
    const reaching = [...new Set([...lethal, ...all])].filter(({ reached }) => anywhere || reached.has(id));
    if (reaching.length === 0) return 'unreached';
    const copy = anywhere || isolated ? replayer.freshCopy(id, script) : undefined;
    if (copy === null) return 'crashed';
    let fate: Fate = 'survived';
    for (const run of reaching) {
      // After the first kill, only a claim that has yet to make one of its own plays on.
      if (fate === 'killed' && !claims.some((claim) => !hasKilled(claim.id) && runsOf.get(claim.id)?.includes(run)))
        continue;
      const ending = replayer.replay(run, id, copy);
      if (ending === 'killed') lethal.add(run);
      if (ending !== 'passed' && fate !== 'killed') fate = ending;
    }
    return fate;
  });

  const canaryCopy = isolated ? replayer.freshCopy(CANARY) : undefined;
  return {
    fates,
    killers: claims.map(({ id }) => id).filter(hasKilled),
    runs: Object.fromEntries([...runsOf].map(([id, runs]) => [id, runs.length])),
    canarySurvived:
      canaryCopy !== null && [...lethal].every((run) => replayer.replay(run, CANARY, canaryCopy) === 'passed'),
  };
}

/** Every run that killed must then spare the canary. If one does not, each mutant is tried again on a copy of its own. */
export function runJob(replayer: Replayer, job: Job): JobResult {
  const result = tryMutants(replayer, job, false);
  if (result.canarySurvived) return result;
  replayer.reset();
  return tryMutants(replayer, job, true);
}
