import { engine, save, type State } from '../../engine/index.ts';
import { botsFor, seatToAct, startOf, type Turn } from '../simulate/game.ts';
import { matchOf, type Match, type Plan } from '../simulate/plan.ts';

/** Played before the clock starts, so that the figures are those of compiled code, and recorded for replay. */
const WARM_UP_GAMES = 10;
const LOADS = 200;

export interface Figures {
  mode: Plan['mode'];
  games: number;
  actionsPerGame: number;
  gamesPerCpuSecond: number;
  actionsPerCpuSecond: number;
  /** Recorded actions through `apply`, which copies the state, with no bot and no view. */
  appliesPerCpuSecond: number;
  loadMilliseconds: number;
  saveBytes: number;
}

function cpuSecondsOf(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

function playFast(match: Match): Turn[] {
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

export function measure(plan: Plan): Figures {
  const { games, mode } = plan;
  const matches = Array.from({ length: WARM_UP_GAMES + games }, (_, index) => matchOf(plan, index + 1));
  const recorded = matches.splice(0, WARM_UP_GAMES).map((match) => ({ match, turns: playFast(match) }));
  let actions = 0;
  const playing = cpuSecondsOf(() => matches.forEach((match) => (actions += playFast(match).length)));

  const longest = recorded.reduce((best, game) => (game.turns.length > best.turns.length ? game : best));
  const lateSave = save(replay(longest.match, longest.turns.slice(0, -1)));
  const replaying = cpuSecondsOf(() => recorded.forEach(({ match, turns }) => replay(match, turns)));
  loadOften(lateSave);
  return {
    mode,
    games,
    actionsPerGame: actions / games,
    gamesPerCpuSecond: games / playing,
    actionsPerCpuSecond: actions / playing,
    appliesPerCpuSecond: recorded.reduce((total, { turns }) => total + turns.length, 0) / replaying,
    loadMilliseconds: (cpuSecondsOf(() => loadOften(lateSave)) * 1000) / LOADS,
    saveBytes: Buffer.byteLength(lateSave),
  };
}
