import { createHash } from 'node:crypto';
import type { Level } from '../../engine/bots/index.ts';
import { engine, Rulings, type Ruleset, type Seat } from '../../engine/index.ts';

export type Player = Level | 'random';

/** What to simulate. With a game's number it fixes that game, whoever plays it and in whatever order. */
export interface Plan {
  games: number;
  seed: string;
  /** The factions that seats are drawn from. */
  factions: Seat[];
  seats: { min: number; max: number };
  mode: 'basic' | 'advanced' | 'both';
  modules: string[];
  rulings: Record<string, string>;
  levels: Player[];
  /** How many games, from the first, are played under the Recovery and Privacy lenses. */
  lenses: number;
}

export interface Match {
  /** Counted from 1. */
  number: number;
  seed: string;
  ruleset: Ruleset;
  players: Record<Seat, Player>;
  lenses: boolean;
}

function lot(seed: string, purpose: string): number {
  return createHash('sha256').update(`${seed} ${purpose}`).digest().readUInt32BE();
}

function inDrawnOrder(seats: readonly Seat[], seed: string, purpose: string): Seat[] {
  return seats.toSorted((a, b) => lot(seed, `${purpose} ${a}`) - lot(seed, `${purpose} ${b}`));
}

/** Seats are drawn afresh for each game, and levels dealt round them, so that neither favours a faction. */
export function matchOf(plan: Plan, number: number): Match {
  const seed = `${plan.seed}/${number}`;
  const { min, max } = plan.seats;
  const factions = inDrawnOrder(plan.factions, seed, 'seat').slice(0, min + (lot(seed, 'seats') % (max - min + 1)));
  const advanced = plan.mode === 'both' ? number % 2 === 0 : plan.mode === 'advanced';
  const rules = engine.rulesFor({ factions, advanced, modules: plan.modules, rulings: {} });
  const rulings = Object.fromEntries(Object.entries(plan.rulings).filter(([id]) => rules.find(Rulings, id)));
  const first = lot(seed, 'level');
  const dealt = inDrawnOrder(factions, seed, 'level').map((seat, index) => [
    seat,
    plan.levels[(first + index) % plan.levels.length],
  ]);
  return {
    number,
    seed,
    ruleset: { ...rules.ruleset, rulings },
    players: Object.fromEntries(dealt) as Match['players'],
    lenses: number <= plan.lenses,
  };
}
