import * as z from 'zod';
import { RulesetBar } from './hooks.ts';
import { refused, type Result } from './refusal.ts';
import { collectEntries, Rules, type Pack, type Tables } from './rules.ts';
import { Rulings } from './rulings.ts';
import { factionSchema } from './seats.ts';
import type { Ruleset } from './state.ts';
import type { World } from './world.ts';

export const inventorySchema = z.record(z.string(), z.array(z.string()).max(1000));

export const rulesetSchema = z.strictObject({
  factions: z.array(factionSchema),
  advanced: z.boolean().default(false),
  modules: z.array(z.string()).default([]),
  rulings: z.record(z.string(), z.string()).default({}),
  lacks: inventorySchema.optional(),
});

/** Factions and modules combine in millions of ways, so a long run cannot keep the tables of each. */
const KEPT_TABLES = 64;

/** Builds the tables for a set of packs, and shares those last used among the games that have that set. */
export class RulesCache {
  private readonly tables = new Map<string, Tables>();
  private readonly rules = new WeakMap<Ruleset, Rules>();

  private last?: Rules;

  constructor(public packs: readonly Pack[]) {}

  for(ruleset: Ruleset): Rules {
    if (this.last?.ruleset === ruleset) return this.last;
    let rules = this.rules.get(ruleset);
    if (!rules) this.rules.set(ruleset, (rules = new Rules(ruleset, this.tablesFor(ruleset))));
    return (this.last = rules);
  }

  private tablesFor({ factions, modules, advanced }: Ruleset): Tables {
    const inPlay = this.packs.filter(
      ({ id, kind }) => kind === 'core' || (kind === 'faction' ? factions : modules).includes(id),
    );
    const key = `${advanced} ${inPlay.map(({ id }) => id).join(' ')}`;
    const tables = this.tables.get(key) ?? collectEntries(inPlay, advanced);
    this.tables.delete(key);
    this.tables.set(key, tables);
    if (this.tables.size > KEPT_TABLES) this.tables.delete(this.tables.keys().next().value as string);
    return tables;
  }
}

const MOST_LISTED = 20;

function unknown(what: string, name: string, all: readonly string[]): string {
  const known = all.length > MOST_LISTED ? [...all.slice(0, MOST_LISTED), `${all.length - MOST_LISTED} more`] : all;
  return `There is no ${what} "${name.slice(0, 60)}"; ${known.length > 0 ? `choose from ${known.join(', ')}` : 'none exists'}.`;
}

function packProblem(packs: readonly Pack[], kind: Pack['kind'], chosen: readonly string[]): string | undefined {
  const known = packs.filter((pack) => pack.kind === kind).map(({ id }) => id);
  const stranger = chosen.find((id) => !known.includes(id));
  if (stranger !== undefined) return unknown(kind, stranger, known);
  const twice = chosen.find((id, index) => chosen.indexOf(id) !== index);
  return twice === undefined ? undefined : `The ${kind} "${twice}" is named twice.`;
}

function rulingProblem(rules: Rules): string | undefined {
  const { rulings } = rules.ruleset;
  for (const id of Object.keys(rulings)) {
    const reading = rulings[id];
    const ruling = rules.find(Rulings, id);
    if (!ruling)
      return unknown(
        'ruling',
        id,
        rules.all(Rulings).map((known) => known.id),
      );
    if (!Object.hasOwn(ruling.readings, reading))
      return unknown(`"${id}" reading`, reading, Object.keys(ruling.readings));
  }
  return undefined;
}

/** @rule setup.players */
export function checkRuleset(world: World, cache: RulesCache, ruleset: Ruleset): Result<{ rules: Rules }> {
  const { min, max, claim } = world.seats;
  const { factions, modules } = ruleset;
  if (factions.length < min || factions.length > max) {
    return refused('bad-setup', `A game takes ${min} to ${max} factions, not ${factions.length}.`, claim);
  }
  const factionProblem = packProblem(cache.packs, 'faction', factions);
  if (factionProblem) return refused('bad-setup', factionProblem, claim);
  const problem = packProblem(cache.packs, 'module', modules) ?? rulingProblem(cache.for(ruleset));
  if (problem) return refused('bad-setup', problem);
  const rules = cache.for(ruleset);
  const bar = RulesetBar.check({ rules });
  return bar ? refused('bad-setup', bar.message, bar.claim) : { ok: true, rules };
}
