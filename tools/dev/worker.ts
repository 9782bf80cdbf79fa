import { parentPort, workerData } from 'node:worker_threads';
import { runsOf } from '../../engine/staging/index.ts';
import { openFixture } from '../catalog/fixture.ts';
import { anchorsEntered, playRun } from '../evidence/play.ts';
import type { Played, Script } from './replay.ts';

for (const { file, text } of workerData as Script[]) {
  const open = openFixture(file, text, []);
  if (!open) continue;
  const runs = runsOf(open.fixture).map((run) => {
    const { failure } = playRun(run, open);
    return { mode: run.mode, branch: run.branch, failure, ran: failure ? undefined : anchorsEntered(run) };
  });
  parentPort?.postMessage({ file, runs } satisfies Played);
}
