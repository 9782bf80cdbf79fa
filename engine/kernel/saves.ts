import * as z from 'zod';
import { choicesOf, inventoryOf, surplusOf } from './components.ts';
import { Game } from './game.ts';
import { refused, type Refused, type Result } from './refusal.ts';
import { checkRuleset, inventorySchema, rulesetSchema, type RulesCache } from './rulesets.ts';
import { withSeats } from './seats.ts';
import { stateProblem, type Rest } from './soundness.ts';
import { describeIssue } from './state-schema.ts';
import type { Inventory, State } from './state.ts';
import type { World } from './world.ts';

export const SAVE_VERSION = 2;
/** Some fifty times a late six-seat game. */
export const SAVE_LIMIT = 1_000_000;

/** Several times as deep as any state. */
const DEPTH_LIMIT = 24;

/** A pack from outside the project is taken to have what it has today. */
function listComponents(state: unknown, { firstComponents }: World, cache: RulesCache): unknown {
  const head = z.object({ ruleset: rulesetSchema }).safeParse(state);
  if (!head.success) return state;
  const { ruleset } = head.data;
  const chosen = [...ruleset.factions, ...ruleset.modules];
  const isListed = (id: string): boolean => firstComponents.some(({ packs }) => packs.includes(id));
  const listed = { ...ruleset, factions: ruleset.factions.filter(isListed), modules: ruleset.modules.filter(isListed) };
  const components: Inventory = surplusOf(inventoryOf(cache.for(ruleset)), inventoryOf(cache.for(listed)));
  for (const { packs, advanced, has } of firstComponents) {
    if ((advanced && !ruleset.advanced) || (packs.length > 0 && !packs.some((id) => chosen.includes(id)))) continue;
    for (const [kind, ids] of Object.entries(has)) (components[kind] ??= []).push(...ids.split(' '));
  }
  return { ...(state as object), components };
}

const framesSchema = z.looseObject({ stack: z.array(z.looseObject({ data: z.unknown() })) });
const citingSchema = z.looseObject({ claim: z.string() });

function addCauses(state: unknown, { firstCauses }: World): unknown {
  const stacked = framesSchema.safeParse(state);
  if (!stacked.success) return state;
  for (const { data } of stacked.data.stack) {
    const claim = citingSchema.safeParse(data).data?.claim ?? '';
    if (Object.hasOwn(firstCauses, claim)) Object.assign(data as object, { cause: firstCauses[claim] });
  }
  return state;
}

/** Upgrades a state from one version to the next. The first entry reads version 1. */
const MIGRATIONS: readonly (typeof listComponents)[] = [
  (state, world, cache) => listComponents(addCauses(state, world), world, cache),
];

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (depth === 0) return false;
  if (Array.isArray(value)) return value.every((inner) => nestsWithin(inner, depth - 1));
  for (const key in value) if (!nestsWithin((value as Record<string, unknown>)[key], depth - 1)) return false;
  return true;
}

const envelopeSchema = z.object({
  format: z.literal('dune-audit-save'),
  version: z.int().positive(),
  state: z.unknown(),
});

const headSchema = z.object({ ruleset: rulesetSchema, components: inventorySchema });

/** A snapshot, not a replay: fixing a rule never breaks a saved game. */
export function save(state: State): string {
  return JSON.stringify({ format: 'dune-audit-save', version: SAVE_VERSION, state });
}

function damaged(problem: string): Refused {
  return refused('bad-save', `This save is damaged: ${problem.replace(/\.$/, '')}.`);
}

/**
 * Opens a save's text, of this version or an older one, and names the first thing wrong.
 * @rule cancel.pure-checks
 */
export function load(world: World, cache: RulesCache, text: string, rest: Rest = 'awaited'): Result<{ state: State }> {
  if (typeof text !== 'string') return refused('bad-save', 'A save is text.');
  if (text.length > SAVE_LIMIT) return refused('bad-save', `A save may be at most ${SAVE_LIMIT} characters long.`);
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    return refused('bad-save', `This is not a save: ${(error as Error).message}.`);
  }
  if (!nestsWithin(json, DEPTH_LIMIT))
    return refused('bad-save', `A save may nest at most ${DEPTH_LIMIT} levels deep.`);
  const envelope = envelopeSchema.safeParse(json);
  if (!envelope.success) return refused('bad-save', `This is not a save: ${describeIssue(envelope.error)}.`);
  const { version } = envelope.data;
  if (version > SAVE_VERSION)
    return refused('bad-save', `This save has version ${version}; update dune-audit to open it.`);
  const current = MIGRATIONS.slice(version - 1).reduce(
    (older, migrate) => migrate(older, world, cache),
    envelope.data.state,
  );
  return checkState(world, cache, current, rest);
}

/**
 * Checks a saved state's schema, then its invariants and frames.
 * @rule cancel.malformed-save
 * @rule cancel.pure-checks
 */
function checkState(world: World, cache: RulesCache, current: unknown, rest: Rest): Result<{ state: State }> {
  const head = headSchema.safeParse(current);
  if (!head.success) return damaged(describeIssue(head.error));
  const choices = choicesOf(head.data.ruleset);
  const checked = checkRuleset(world, cache, choices);
  if (!checked.ok) return damaged(checked.refusal.message);
  const today = inventoryOf(checked.rules);
  // A kind that is new since the save starts as in a new game, as its slices do.
  const components = { ...today, ...head.data.components };
  const [unknown] = Object.entries(surplusOf(components, today));
  if (unknown)
    return damaged(`it lists a ${unknown[0]} "${unknown[1][0]}" that this version of dune-audit does not have`);
  const lacks = surplusOf(today, components);
  const ruleset = Object.keys(lacks).length > 0 ? { ...choices, lacks } : choices;
  const state: State = { ...(current as State), ruleset, components };
  const problem = withSeats(checked.rules.seats, () => stateProblem(world, new Game(cache.for(ruleset), state), rest));
  return problem ? damaged(problem) : { ok: true, state };
}
