// A game keeps the cards and tokens that it began with, whatever its packs gain later.
import { defineRegistry, entry, perRules, type Part, type Registry, type Rules } from './rules.ts';
import type { Inventory, Ruleset } from './state.ts';

interface ComponentSpec<Id extends string = string> {
  /** What one of them is called. Saves file them under it, so it never changes. */
  kind: string;
  /** What a new game gets, with one id for each copy. */
  all(rules: Rules): readonly Id[];
}

export interface Components<Id extends string = string> extends ComponentSpec<Id>, Part {
  /** Those that this game has. Rules read this, and never the full list. */
  in(rules: Rules): Id[];
}

const ComponentKinds: Registry<ComponentSpec> = defineRegistry('components', ({ kind }) => kind);

/** What is left of `ids` once a copy has been taken for each of `taken`. */
function less<Id extends string>(ids: readonly Id[], taken: readonly string[] = []): Id[] {
  const left = [...ids];
  for (const id of taken) {
    const index = left.lastIndexOf(id as Id);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

export function defineComponents<Id extends string>(kind: string, all: ComponentSpec<Id>['all']): Components<Id> {
  const inGame = perRules((rules) => less(all(rules), rules.ruleset.lacks?.[kind]));
  return {
    kind,
    all,
    entries: [entry(ComponentKinds, { kind, all })],
    in: (rules) => inGame(rules).slice(),
  };
}

export function inventoryOf(rules: Rules): Inventory {
  return Object.fromEntries(rules.all(ComponentKinds).map(({ kind, all }) => [kind, [...all(rules)]]));
}

/** What `whole` has and `part` has not, in the kinds that both list. */
export function surplusOf(whole: Inventory, part: Inventory): Inventory {
  const kinds = Object.keys(whole).filter((kind) => Object.hasOwn(part, kind));
  return Object.fromEntries(
    kinds.map((kind) => [kind, less(whole[kind], part[kind])] as const).filter(([, ids]) => ids.length > 0),
  );
}

/** The choices that were made for a game, from which a new one can start. */
export function choicesOf({ factions, advanced, modules, rulings }: Ruleset): Ruleset {
  return { factions, advanced, modules, rulings };
}
