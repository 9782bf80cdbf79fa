import { spawnSync } from 'node:child_process';
import { scriptOf } from '../bundle.ts';
import { HEAP_LIMITS } from '../simulate/pool.ts';
import { atLeast, atMost, type Figure } from './figures.ts';
import { gameFigures, sixMediumBots } from './games.ts';
import type { measures } from './measures.ts';

export const PARTS = ['games', 'apply', 'memory'] as const;

/** A worker's limits as V8's flags. The young generation is three semi-spaces. */
const WORKER_HEAP = [
  `--max-old-space-size=${HEAP_LIMITS.maxOldGenerationSizeMb}`,
  `--max-semi-space-size=${HEAP_LIMITS.maxYoungGenerationSizeMb / 3}`,
];

export interface BenchOptions {
  games: number;
  memoryGames: number;
  /** A folder in which boardgame.io is installed. */
  peer?: string;
  /** Another checkout, whose games are timed beside these. */
  against?: string;
  only?: (typeof PARTS)[number];
}

type Measures = typeof measures;

/** Each measure has a process to itself, so that its CPU time and memory hold nothing else. */
function take<Name extends keyof Measures>(
  script: string,
  name: Name,
  task: Parameters<Measures[Name]>[0],
): ReturnType<Measures[Name]> {
  const args = ['--expose-gc', ...(name === 'memory' ? WORKER_HEAP : []), '-', name, JSON.stringify(task)];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { input: script, encoding: 'utf8' });
  if (status !== 0) throw new Error(`Measuring ${name} failed:\n${stderr.slice(-2000)}`);
  return JSON.parse(stdout) as ReturnType<Measures[Name]>;
}

function applyFigures(script: string, options: BenchOptions): Figure[] {
  const plan = sixMediumBots(options.games, { mode: 'both' });
  const { applies, peer, loadMilliseconds, saveBytes } = take(script, 'replays', { plan, peer: options.peer });
  const compared = peer && [
    { name: 'boardgame.io moves per CPU second', measured: peer.moves },
    atLeast('Applies for each such move', applies / peer.moves, 3),
    { name: 'boardgame.io moves per CPU second, NODE_ENV=production', measured: peer.productionMoves },
  ];
  return [
    { name: `Replayed applies per CPU second${peer ? '' : ' (--peer gives the target)'}`, measured: applies },
    ...(compared ?? []),
    atMost('Loading a late save, CPU ms', loadMilliseconds, 2),
    { name: 'Size of that save, bytes', measured: saveBytes },
  ];
}

function memoryFigures(script: string, { memoryGames }: BenchOptions): Figure[] {
  const { peak, live } = take(script, 'memory', { plan: sixMediumBots(memoryGames, { mode: 'both', mixed: true }) });
  const [halfway, last] = [live[(live.length - 1) >> 1], live[live.length - 1]];
  return [
    atMost(`Peak memory over ${memoryGames} games, MB`, peak, 150),
    { name: 'Live heap at the end, MB', measured: last },
    atMost('Its growth over the second half, MB', last - halfway, 2),
  ];
}

/** The engine's figures, each against its target. */
export async function bench(options: BenchOptions): Promise<Figure[]> {
  const script = await scriptOf('tools/bench/worker.ts');
  const parts = {
    games: () => gameFigures(options.games, options.against),
    apply: () => applyFigures(script, options),
    memory: () => memoryFigures(script, options),
  };
  const figures: Figure[] = [];
  for (const part of options.only ? [options.only] : PARTS) figures.push(...(await parts[part]()));
  return figures;
}
