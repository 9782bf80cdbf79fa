import type { Fate } from '../report/types.ts';
import { CANARY, type Job, type JobResult } from './jobs.ts';
import type { Baseline, Ending, Replayer } from './replay.ts';

function tryMutants(replayer: Replayer, { claims, wanted, mutants }: Job, isolated: boolean): JobResult {
  const runsOf = new Map(claims.map((claim) => [claim.id, replayer.runsFor(claim)]));
  const all = [...new Set([...runsOf.values()].flat())];
  // A run that has killed is the likeliest to kill again.
  const lethal = new Set<Baseline>();

  const fates = mutants.map(({ id, lingers, script }): Fate[] => {
    const anywhere = lingers || script !== undefined || replayer.atLoad.has(id);
    const reaching = [...new Set([...lethal, ...all])].filter(({ reached }) => anywhere || reached.has(id));
    if (reaching.length === 0) return wanted.map(() => 'unreached');
    const copy = anywhere || isolated ? replayer.freshCopy(id, script) : undefined;
    if (copy === null) return wanted.map(() => 'crashed');
    const endings = new Map<Baseline, Ending>();
    const endingOf = (run: Baseline): Ending => {
      if (!endings.has(run)) endings.set(run, replayer.replay(run, id, copy));
      if (endings.get(run) === 'killed') lethal.add(run);
      return endings.get(run) as Ending;
    };
    return wanted.map((claim) => {
      const own = reaching.filter((run) => runsOf.get(claim)?.includes(run));
      const ownFate = (['killed', 'blocked', 'crashed'] as const).find((fate) =>
        own.some((run) => endingOf(run) === fate),
      );
      return ownFate ?? (reaching.some((run) => endingOf(run) !== 'passed') ? 'borrowed' : 'survived');
    });
  });

  const canaryCopy = isolated ? replayer.freshCopy(CANARY) : undefined;
  return {
    fates: Object.fromEntries(wanted.map((claim, index) => [claim, fates.map((each) => each[index])])),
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
