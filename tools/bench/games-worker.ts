// Bundled with this checkout's simulator or with another's, so it uses only what every release has.
import { playMatch } from '../simulate/game.ts';
import { matchOf, type Match, type Plan } from '../simulate/plan.ts';

export interface Timed {
  games: number;
  turns: number;
  actions: number;
  cpuSeconds: number;
}

function timed(matches: Match[]): Timed {
  const start = process.cpuUsage();
  let [turns, actions] = [0, 0];
  for (const match of matches) {
    const game = playMatch({ ...match, unchecked: true });
    if (game.fault) throw new Error(`Game ${match.seed} went wrong: ${game.fault.message}`);
    turns += game.lastTurn;
    actions += game.actions;
  }
  const { user, system } = process.cpuUsage(start);
  return { games: matches.length, turns, actions, cpuSeconds: (user + system) / 1e6 };
}

// Twice the plan's games, all different. Compiling the engine is a large part of the first half.
const plan = JSON.parse(process.argv[2]) as Plan;
const matches = Array.from({ length: 2 * plan.games }, (_, index) => matchOf(plan, index + 1));
console.log(JSON.stringify([timed(matches.slice(0, plan.games)), timed(matches.slice(plan.games))]));
