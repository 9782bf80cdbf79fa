import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Plugin } from 'esbuild';
import { packs } from '../../engine/index.ts';
import { bundle } from '../bundle.ts';
import { PACKAGE_ROOT } from '../files.ts';
import { CLASSIC_SIX, planOf, type Choices } from '../simulate/choices.ts';
import type { Plan } from '../simulate/plan.ts';
import { atLeast, type Figure } from './figures.ts';
import type { Timed } from './games-worker.ts';

const run = promisify(execFile);

const MODULES = packs.filter(({ kind }) => kind === 'module').map(({ id }) => id);

/** How one checkout plays some games: those that are timed and, if there are any, those that warmed it up. */
type Play = (root: string, games: number) => Promise<{ timed: Timed; cold?: Timed }>;

export function sixMediumBots(games: number, choices: Partial<Choices>): Plan {
  return planOf({ games, seed: 'bench', seats: 6, levels: ['medium'], ...choices });
}

function simulatorOf(root: string): Plugin {
  return {
    name: 'simulator',
    setup: (build) =>
      build.onResolve({ filter: /^\.\.\/simulate\// }, ({ path }) => ({ path: join(root, 'tools/bench', path) })),
  };
}

function unchecked(choices: Partial<Choices>): Play {
  return async (root, games) => {
    const entryPoints = ['tools/bench/games-worker.ts'];
    const { outputFiles } = await bundle({ entryPoints, format: 'iife', plugins: [simulatorOf(root)] });
    const running = run(process.execPath, ['-', JSON.stringify(sixMediumBots(games, choices))]);
    running.child.stdin?.end(outputFiles[0].text);
    const [cold, timed] = JSON.parse((await running).stdout) as Timed[];
    return { timed, cold };
  };
}

interface Simulated {
  cpuSeconds: number;
  length: Record<'turns' | 'actions', { mean: number }>;
}

const simulate: Play = async (root, games) => {
  const table = ['--advanced', '--factions', CLASSIC_SIX.join(), '--seed', 'bench'];
  const args = ['tools/bin.js', 'simulate', ...table, '--games', String(games), '--jobs', '1', '--json'];
  const { cpuSeconds, length } = JSON.parse((await run(process.execPath, args, { cwd: root })).stdout) as Simulated;
  return { timed: { games, cpuSeconds, turns: length.turns.mean * games, actions: length.actions.mean * games } };
};

/** `times` is the target, as a multiple of the other checkout's games. */
const ROWS: { name: string; play: Play; times: number }[] = [
  { name: 'Basic', play: unchecked({ mode: 'basic' }), times: 2 },
  { name: 'Advanced', play: unchecked({ mode: 'advanced' }), times: 2 },
  { name: 'All modules', play: unchecked({ mode: 'advanced', modules: MODULES }), times: 3 },
  { name: 'simulate', play: simulate, times: 3 },
];

function rate(timed: Timed, of: 'games' | 'turns'): number {
  return timed[of] / timed.cpuSeconds;
}

function figuresOf(name: string, { timed, cold }: Awaited<ReturnType<Play>>): Figure[] {
  return [
    { name: `${name}: games per CPU second`, measured: rate(timed, 'games') },
    { name: `${name}: turns per CPU second`, measured: rate(timed, 'turns') },
    { name: `${name}: actions per game`, measured: timed.actions / timed.games },
    ...(cold ? [{ name: `${name}: games per CPU second from a cold start`, measured: rate(cold, 'games') }] : []),
  ];
}

/** Why a folder cannot be measured against, or nothing. */
export function checkoutProblem(folder: string): string | undefined {
  const missing = ['tools/simulate/game.ts', 'node_modules'].find((path) => !existsSync(join(folder, path)));
  return missing && `--against needs an installed checkout of dune-audit, and ${folder} has no ${missing}.`;
}

/** Two checkouts play each row at the same time, so that both meet the same load on the machine. */
export async function gameFigures(games: number, against?: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const { name, play, times } of ROWS) {
    const [ours, theirs] = await Promise.all([play(PACKAGE_ROOT, games), against && play(resolve(against), games)]);
    figures.push(...figuresOf(name, ours));
    if (!theirs) continue;
    const ratio = (of: 'games' | 'turns'): number => rate(ours.timed, of) / rate(theirs.timed, of);
    figures.push(
      ...figuresOf(`${name}, the other checkout`, theirs),
      atLeast(`${name}: times the other's games`, ratio('games'), times),
      { name: `${name}: times the other's turns`, measured: ratio('turns') },
    );
  }
  return figures;
}
