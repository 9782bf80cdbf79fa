import { setFlagsFromString } from 'node:v8';
import { runJobs } from '../pool.ts';
import type { GameRecord } from './game.ts';
import type { Plan } from './plan.ts';

/** Several times a worker's live heap. Without limits, V8 lets garbage pile up to four times that before it collects. */
export const HEAP_LIMITS = { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 24 };

/** A game runs thousands of small functions, and V8 spends more on inlining them deeply than a simulation gets back. */
const INLINING_LIMIT = '--max-inlined-bytecode-size-cumulative=150';

/** Plays a plan's games on several threads, reporting each as it ends. Gives the CPU seconds that all threads spent. */
export async function playAll(plan: Plan, jobs: number, onGame: (record: GameRecord) => void): Promise<number> {
  setFlagsFromString(INLINING_LIMIT);
  const start = process.cpuUsage();
  const threads = Math.min(jobs, plan.games);
  const numbers = Array.from({ length: plan.games }, (_, index) => index + 1);
  const pool = { entry: 'tools/simulate/worker.ts', workerData: plan, threads, resourceLimits: HEAP_LIMITS };
  await runJobs(pool, numbers, onGame);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}
