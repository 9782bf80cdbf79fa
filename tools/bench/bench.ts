import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { bundle } from '../simulate/bundle.ts';
import { planOf } from '../simulate/choices.ts';
import { formatTable } from '../terminal.ts';
import type { Figures } from './measures.ts';

const ROWS: [label: string, figure: Exclude<keyof Figures, 'mode'>, decimals: number][] = [
  ['Games per CPU second', 'gamesPerCpuSecond', 1],
  ['Actions per CPU second', 'actionsPerCpuSecond', 0],
  ['Actions per game', 'actionsPerGame', 0],
  ['Replayed applies per CPU second', 'appliesPerCpuSecond', 0],
  ['Loading a late save, CPU ms', 'loadMilliseconds', 2],
  ['Size of that save, bytes', 'saveBytes', 0],
];

/** Six Medium bots, in Basic and then in Advanced, each on a fresh thread. */
export async function bench(games: number): Promise<Figures[]> {
  const script = await bundle(new URL('worker.ts', import.meta.url));
  const figures: Figures[] = [];
  for (const mode of ['basic', 'advanced'] as const) {
    const workerData = planOf({ games, seed: 'bench', seats: 6, mode, levels: ['medium'] });
    figures.push(...((await once(new Worker(script, { eval: true, workerData }), 'message')) as [Figures]));
  }
  return figures;
}

export function formatBench(figures: readonly Figures[]): string {
  const rows = ROWS.map(([label, name, decimals]) => [label, ...figures.map((each) => each[name].toFixed(decimals))]);
  return formatTable([['', ...figures.map(({ mode }) => mode)], ...rows]);
}
