import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { bundle } from './bundle.ts';
import type { GameRecord } from './game.ts';
import type { Plan } from './plan.ts';

/** Several times a worker's live heap. Without limits, V8 lets garbage pile up to four times that before it collects. */
export const HEAP_LIMITS = { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 24 };

/** Plays a plan's games on several threads, reporting each as it ends. Gives the CPU seconds that all threads spent. */
export async function playAll(plan: Plan, jobs: number, onGame: (record: GameRecord) => void): Promise<number> {
  const script = await bundle(new URL('worker.ts', import.meta.url));
  const start = process.cpuUsage();
  const workers = Array.from(
    { length: Math.min(jobs, plan.games) },
    () => new Worker(script, { eval: true, workerData: plan, resourceLimits: HEAP_LIMITS }),
  );
  let handedOut = 0;
  const keepBusy = async (worker: Worker): Promise<void> => {
    while (handedOut < plan.games) {
      worker.postMessage(++handedOut);
      const [record] = (await once(worker, 'message')) as [GameRecord];
      onGame(record);
    }
  };
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}
