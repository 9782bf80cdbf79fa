import type { Level } from '../../../../engine/bots/index.ts';
import {
  engine,
  PUBLISHER,
  readingsIn,
  readingUnder,
  Rulings,
  seedRandom,
  shuffled,
  type Pack,
  type Preset,
  type Result,
  type Rules,
  type Ruleset,
  type RulingSpec,
  type Seat,
  type Setup,
  type State,
  type TablePreset,
} from '../../../../engine/core.ts';
import type { Table } from '../../lib/table-links.ts';
import type { RoomSource } from '../../room/open.ts';
import { PLAY_EVERY_SEAT, type BotSeats } from '../../table/session/preferences.ts';
import type { GameRecord } from '../saves/record.ts';
import { randomHex } from '../saves/store.ts';

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 6;
export const USUAL_LEVEL: Level = 'medium';

export interface Place {
  /** Null to draw one. */
  faction: Seat | null;
  /** Null for a person. */
  bot: Level | null;
}

/** The new-game form's answers. */
export interface Plan {
  places: readonly Place[];
  advanced: boolean;
  modules: readonly string[];
  preset: Preset;
  /** What the table calls its rulings. */
  name: string;
  /** Only the readings that were picked. */
  rulings: Readonly<Record<string, string>>;
  /** Blank for a secure random one. */
  seed: string;
}

export const FIRST_PLAN: Plan = {
  places: (['atreides', 'harkonnen', 'emperor', 'fremen', 'guild', 'bene-gesserit'] as const).map((faction, index) => ({
    faction,
    bot: index === 0 ? null : USUAL_LEVEL,
  })),
  advanced: false,
  modules: [],
  preset: 'publisher',
  name: '',
  rulings: {},
  seed: '',
};

/** For one who has come to open a room: three seats are left for guests. */
export const ROOM_PLAN: Plan = {
  ...FIRST_PLAN,
  places: FIRST_PLAN.places.map((place, index) => (index < 4 ? { ...place, bot: null } : place)),
};

/** So that the wait for a payment shows nobody a Karama. */
const AMONG_PEOPLE: Plan['rulings'] = { 'confirm-payment': 'always' };

/** A game in progress, under the rulings that a new one among people would start with. */
export function amongPeople(state: State): State {
  return { ...state, ruleset: { ...state.ruleset, rulings: { ...state.ruleset.rulings, ...AMONG_PEOPLE } } };
}

export function packsOf(kind: Pack['kind']): Pack[] {
  return engine.packs.filter((pack) => pack.kind === kind).sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

function namedFactions({ places }: Plan): Seat[] {
  return places.flatMap(({ faction }) => faction ?? []);
}

function rulesetOf({ advanced, modules }: Plan, factions: Seat[]): Ruleset {
  return { factions, advanced, modules: [...modules], rulings: {} };
}

function presumed({ places }: Plan): Plan['rulings'] {
  return places.filter(({ bot }) => !bot).length > 1 ? AMONG_PEOPLE : {};
}

/** The seats that people may get, with rules that hold them all. A faction still to be drawn could be any. */
export function peopleOf(plan: Plan): { rules: Rules; seats: Seat[] } {
  const named = namedFactions(plan);
  const spare = packsOf('faction').flatMap(({ id }) => (named.includes(id as Seat) ? [] : (id as Seat)));
  const seats = [...new Set(plan.places.flatMap(({ faction, bot }) => (bot ? [] : (faction ?? spare))))];
  const factions = named.length < plan.places.length ? [...named, ...spare] : named;
  return { rules: engine.rulesFor(rulesetOf(plan, factions)), seats };
}

export function presetOf({ name, preset, rulings }: Plan): TablePreset {
  return { name, base: preset, rulings };
}

/** Without the factions that are still to be drawn. */
export function tableOfPlan(plan: Plan): Table {
  const { name, modules, preset, rulings, advanced } = plan;
  return { name, mode: advanced ? 'advanced' : 'basic', factions: namedFactions(plan), modules, preset, rulings };
}

/** The rulings that bear on the factions named so far, each with the reading that it has unless another is picked. */
export function rulingsOf(plan: Plan): { ruling: RulingSpec; usual: string }[] {
  const ruleset = rulesetOf(plan, namedFactions(plan));
  return engine
    .rulesFor(ruleset)
    .all(Rulings)
    .map((ruling) => ({
      ruling,
      usual: presumed(plan)[ruling.id] ?? readingUnder({ ...PUBLISHER, base: plan.preset }, ruling, ruleset),
    }));
}

/** The seed decides the draw too, so that one seed and one form give one game. */
export function setupOf(plan: Plan): Ruleset & Pick<Setup, 'seed'> {
  const seed = plan.seed.trim() || randomHex(32);
  const named = namedFactions(plan);
  const spare = packsOf('faction')
    .map(({ id }) => id as Seat)
    .filter((id) => !named.includes(id));
  const drawn = shuffled(seedRandom(`factions ${seed}`), spare);
  const factions = plan.places.map(({ faction }, index) => faction ?? drawn[index]);
  const ruleset = rulesetOf(plan, factions);
  const preset = { ...presetOf(plan), rulings: { ...presumed(plan), ...plan.rulings } };
  return { ...ruleset, rulings: readingsIn(engine.rulesFor(ruleset), preset), seed };
}

function botsOf({ places }: Plan, factions: readonly Seat[]): BotSeats {
  return Object.fromEntries(places.flatMap(({ bot }, index) => (bot ? [[factions[index], bot]] : [])));
}

export function deal(plan: Plan): Result<{ record: GameRecord }> {
  const setup = setupOf(plan);
  const game = engine.createGame(setup);
  if (!game.ok) return game;
  const preferences = { ...PLAY_EVERY_SEAT, bots: botsOf(plan, setup.factions) };
  return { ok: true, record: { state: game.state, chronicle: game.events, preferences, seated: true } };
}

/** A room deals from a seed of its own, which nobody at the table knows. */
export function roomFor(plan: Plan): RoomSource {
  const { factions, advanced, modules, rulings } = setupOf(plan);
  const bots = botsOf(plan, factions);
  return { ruleset: { factions, advanced, modules, rulings }, bots, seat: factions.find((seat) => !(seat in bots)) };
}

/** The same table, freshly dealt. */
export function planOf({ state: { ruleset }, preferences: { bots } }: GameRecord): Plan {
  const { factions, advanced, modules, rulings } = ruleset;
  return {
    places: factions.map((faction) => ({ faction, bot: bots[faction] ?? null })),
    advanced,
    modules,
    preset: 'publisher',
    name: '',
    rulings,
    seed: '',
  };
}

/** Seats a faction. If it sat elsewhere, the two places swap factions. */
export function withFaction(places: readonly Place[], at: number, faction: Seat | null): Place[] {
  return places.map((place, index) => {
    if (index === at) return { ...place, faction };
    return faction !== null && place.faction === faction ? { ...place, faction: places[at].faction } : place;
  });
}
