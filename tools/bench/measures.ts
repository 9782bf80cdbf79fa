import { engine, save, type State } from '../../engine/index.ts';
import { botsFor, playMatch, seatToAct, startOf, type Turn } from '../simulate/game.ts';
import { matchOf, type Match, type Plan } from '../simulate/plan.ts';
import { peerMoves } from './peer.ts';

const MOST_REPLAYED = 20;
const ROUNDS = 5;
const PEER_MOVES = 3000;
const LOADS = 200;
const MEMORY_SAMPLES = 10;
const MEGABYTE = 2 ** 20;

function cpuSecondsOf(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

function record(match: Match): Turn[] {
  const { state } = startOf(match);
  const bots = botsFor(match);
  const turns: Turn[] = [];
  while (!state.table.outcome) {
    const seat = seatToAct(engine.awaiting(state), turns.length);
    const action = bots[seat].act(engine.view(state, seat));
    if (!action || !engine.applyInPlace(state, seat, action).ok)
      throw new Error(`Game ${match.seed} went wrong; "dune-audit simulate" will say how.`);
    turns.push({ seat, action });
  }
  return turns;
}

function replay(match: Match, turns: readonly Turn[]): State {
  return turns.reduce((state, { seat, action }) => {
    const played = engine.apply(state, seat, action);
    if (!played.ok) throw new Error(`Game ${match.seed} does not replay: ${played.refusal.message}`);
    return played.state;
  }, startOf(match).state);
}

function loadOften(text: string): void {
  for (let loads = 0; loads < LOADS; loads++) {
    const loaded = engine.load(text);
    if (!loaded.ok) throw new Error(loaded.refusal.message);
  }
}

function matchesOf(plan: Plan, count: number): Match[] {
  return Array.from({ length: count }, (_, index) => matchOf(plan, index + 1));
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

interface Replays {
  applies: number;
  /** boardgame.io's moves as it is installed, and without the checks that it drops in production. */
  peer?: { moves: number; productionMoves: number };
  loadMilliseconds: number;
  saveBytes: number;
}

/** The engine and its peer take turns, so that both meet the same load on the machine. Rates are per CPU second. */
function replays({ plan, peer }: { plan: Plan; peer?: string }): Replays {
  const recorded = matchesOf(plan, Math.min(MOST_REPLAYED, plan.games)).map((match) => ({
    match,
    turns: record(match),
  }));
  const actions = recorded.reduce((total, { turns }) => total + turns.length, 0);
  const move = peer === undefined ? undefined : peerMoves(peer);
  const peerRate = (environment: string): number => {
    process.env.NODE_ENV = environment;
    return move ? PEER_MOVES / cpuSecondsOf(() => move(PEER_MOVES)) : 0;
  };
  const round = (): number[] => [
    actions / cpuSecondsOf(() => recorded.forEach(({ match, turns }) => replay(match, turns))),
    peerRate('development'),
    peerRate('production'),
  ];
  round();
  const rounds = Array.from({ length: ROUNDS }, round);
  const [applies, moves, productionMoves] = [0, 1, 2].map((column) => median(rounds.map((rates) => rates[column])));

  const longest = recorded.reduce((best, game) => (game.turns.length > best.turns.length ? game : best));
  const lateSave = save(replay(longest.match, longest.turns.slice(0, -1)));
  loadOften(lateSave);
  return {
    applies,
    peer: move && { moves, productionMoves },
    loadMilliseconds: (cpuSecondsOf(() => loadOften(lateSave)) * 1000) / LOADS,
    saveBytes: Buffer.byteLength(lateSave),
  };
}

/** Plays as a simulation worker does. In megabytes: the process's peak, and the live heap after each tenth of the run. */
function memory({ plan }: { plan: Plan }): { peak: number; live: number[] } {
  if (!globalThis.gc) throw new Error('Measuring memory needs --expose-gc.');
  const live: number[] = [];
  for (let number = 1; number <= plan.games; number++) {
    const { fault, match } = playMatch(matchOf(plan, number));
    if (fault) throw new Error(`Game ${match.seed} went wrong: ${fault.message}`);
    if (number * MEMORY_SAMPLES < (live.length + 1) * plan.games) continue;
    globalThis.gc();
    live.push(process.memoryUsage().heapUsed / MEGABYTE);
  }
  return { peak: process.resourceUsage().maxRSS / 1024, live };
}

export const measures = { replays, memory };
