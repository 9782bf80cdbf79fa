import type { Level } from '../../engine/bots/index.ts';
import {
  engine,
  PUBLISHER,
  readingUnder,
  Rulings,
  type Rules,
  type Ruleset,
  type RulingSpec,
  type Seat,
  type TablePreset,
} from '../../engine/internal.ts';
import { sha256 } from './sha256.ts';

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
  preset?: TablePreset;
  rulings: Record<string, string>;
  /** Whether each game tosses for each of `modules` and, without a preset, draws each reading that `rulings` leaves open. */
  mixed: boolean;
  levels: Player[];
  /** How many games, from the first, are played under the Recovery and Privacy lenses. */
  lenses: number;
  /** Whether each deal is played twice, with the two levels changing sides, and with no invariant checked. */
  duel?: boolean;
  /** Whether each game's record has a `digest`. */
  digested?: boolean;
}

export interface Match {
  /** Counted from 1. */
  number: number;
  seed: string;
  ruleset: Ruleset;
  players: Record<string, Player>;
  lenses: boolean;
  /** Leaves out the invariants, for speed. */
  unchecked?: boolean;
  digested?: boolean;
}

function lot(seed: string, purpose: string): number {
  return sha256(`${seed} ${purpose}`)[0];
}

function inDrawnOrder(seats: readonly Seat[], seed: string, purpose: string): Seat[] {
  const drawn = seats.map((seat) => ({ seat, place: lot(seed, `${purpose} ${seat}`) }));
  return drawn.sort((a, b) => a.place - b.place).map(({ seat }) => seat);
}

/** A module that a rule keeps out of this game, by its mode or its number of seats, is left out. */
function modulesFor(plan: Plan, seed: string, game: Pick<Ruleset, 'factions' | 'advanced'>): string[] {
  return plan.modules.filter(
    (id) =>
      (!plan.mixed || lot(seed, `module ${id}`) % 2 === 0) && engine.check({ ...game, modules: [id], rulings: {} }).ok,
  );
}

function rulingsFor(plan: Plan, seed: string, rules: Rules): Ruleset['rulings'] {
  const chosen = rules.all(Rulings).flatMap((ruling) => {
    const { id, readings } = ruling;
    const names = Object.keys(readings);
    if (id in plan.rulings) return [[id, plan.rulings[id]]];
    if (plan.preset) return [[id, readingUnder(plan.preset, ruling, rules.ruleset)]];
    return plan.mixed ? [[id, names[lot(seed, `ruling ${id}`) % names.length]]] : [];
  });
  return Object.fromEntries(chosen) as Ruleset['rulings'];
}

/** Seats are drawn afresh for each game, and levels dealt round them, so that neither favours a faction. */
export function matchOf(plan: Plan, number: number): Match {
  const deal = plan.duel ? Math.ceil(number / 2) : number;
  const seed = `${plan.seed}/${deal}`;
  const { min, max } = plan.seats;
  const factions = inDrawnOrder(plan.factions, seed, 'seat').slice(0, min + (lot(seed, 'seats') % (max - min + 1)));
  const advanced = plan.mode === 'both' ? deal % 2 === 0 : plan.mode === 'advanced';
  const rules = engine.rulesFor({
    factions,
    advanced,
    modules: modulesFor(plan, seed, { factions, advanced }),
    rulings: {},
  });
  const first = lot(seed, 'level') + (plan.duel ? number : 0);
  const dealt = inDrawnOrder(factions, seed, 'level').map((seat, index) => [
    seat,
    plan.levels[(first + index) % plan.levels.length],
  ]);
  return {
    number,
    seed,
    ruleset: { ...rules.ruleset, rulings: rulingsFor(plan, seed, rules) },
    players: Object.fromEntries(dealt) as Match['players'],
    lenses: number <= plan.lenses,
    ...(plan.duel && { unchecked: true }),
    ...(plan.digested && { digested: true }),
  };
}

/** A ruling's readings, starting with the preset's, which the others are held against. */
export function readingsToCompare(plan: Plan, ruling: RulingSpec): string[] {
  const { preset = PUBLISHER, factions, mode, modules } = plan;
  const base = readingUnder(preset, ruling, { factions, advanced: mode === 'advanced', modules, rulings: {} });
  return [...new Set([base, ...Object.keys(ruling.readings)])];
}

/** The same games, under one reading of the ruling that is being compared. */
export function planUnder(plan: Plan, ruling: string, reading: string): Plan {
  return { ...plan, rulings: { ...plan.rulings, [ruling]: reading }, digested: true };
}
