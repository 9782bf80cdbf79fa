import { engine, save } from '../../../engine/index.ts';
import { planOf } from '../../simulate/choices.ts';
import { botsFor, seatToAct, startOf } from '../../simulate/game.ts';
import { matchOf, type Match } from '../../simulate/plan.ts';
import type { Seat } from '../../../engine/core.ts';

const ROOMS_PER_GAME = 20;
const ACTIONS_BETWEEN_SAVES = 10;
/** The end of a game is left out, so that few rooms finish while they are timed. */
const PART_USED = 0.8;

export interface Opening {
  save: string;
  seats: readonly Seat[];
}

function openingsOf(match: Match, count: number): Opening[] {
  const { state } = startOf(match);
  const bots = botsFor(match);
  const saves: string[] = [];
  for (let actions = 0; !state.table.outcome; actions++) {
    if (actions % ACTIONS_BETWEEN_SAVES === 0) saves.push(save(state));
    const seat = seatToAct(engine.awaiting(state), actions);
    const action = bots[seat].act(engine.view(state, seat));
    if (!action || !engine.applyInPlace(state, seat, action).ok)
      throw new Error(`Game ${match.seed} went wrong; "dune-audit simulate" will say how.`);
  }
  return Array.from({ length: count }, (_, index) => ({
    save: saves[Math.floor(((index + 0.5) / count) * PART_USED * saves.length)],
    seats: match.ruleset.factions,
  }));
}

/** Saves from all through Advanced games between six Medium bots, so that the rooms are in every phase. */
export function openings(rooms: number): Opening[] {
  const games = Math.ceil(rooms / ROOMS_PER_GAME);
  const plan = planOf({ games, seed: 'bench', seats: 6, mode: 'advanced', levels: ['medium'] });
  return Array.from({ length: games }, (_, index) =>
    openingsOf(matchOf(plan, index + 1), Math.min(ROOMS_PER_GAME, rooms - index * ROOMS_PER_GAME)),
  ).flat();
}
