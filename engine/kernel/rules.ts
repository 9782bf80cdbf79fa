import { EngineError } from './refusal.ts';
import type { Own, Ruleset, Seat, Table } from './state.ts';

/** A named place where packs leave things. Entries sort by stage, then by pack id, never by import order. */
export interface ExtensionPoint<T> {
  readonly name: string;
  readonly stages: readonly string[];
  /** Its place in every ruleset's tables, which are read too often to be searched. */
  readonly slot: number;
  /** Gives each entry a key to be found by; two different entries may not share one. */
  readonly keyOf?: (entry: T) => string;
}

let slots = 0;

export function newSlot(): number {
  return slots++;
}

export interface Entry {
  point: ExtensionPoint<never>;
  stage: number;
  value: unknown;
}

/** Anything that a pack can list: a frame, a form, a hook's handler, a power, a slice. */
export interface Part {
  readonly entries: readonly Entry[];
}

export interface Pack {
  id: string;
  name: string;
  /** A core pack is always in play; a faction or module only when the ruleset names it. */
  kind: 'core' | 'faction' | 'module';
  /** The other factions and modules, or folders that they share, whose code it imports. None need be in play. */
  uses?: readonly string[];
  parts: readonly Part[];
  /** Parts that exist only in the Advanced game. */
  advanced?: readonly Part[];
}

/** Some of a large pack's parts, kept in a folder of their own. */
export type PartGroup = Pick<Pack, 'parts' | 'advanced'>;

export function joinGroups(...groups: PartGroup[]): PartGroup {
  return { parts: groups.flatMap(({ parts }) => parts), advanced: groups.flatMap(({ advanced = [] }) => advanced) };
}

export function entry<T>(point: ExtensionPoint<T>, value: T, stage: string = point.stages[0]): Entry {
  const index = point.stages.length === 0 ? 0 : point.stages.indexOf(stage);
  if (index < 0) throw new EngineError(`"${point.name}" has no stage "${stage}"; it has ${point.stages.join(', ')}.`);
  return { point, stage: index, value };
}

export interface Registry<T> extends ExtensionPoint<T> {
  add(...values: T[]): Part;
}

export function defineRegistry<T>(name: string, keyOf?: (entry: T) => string): Registry<T> {
  const registry: Registry<T> = {
    name,
    stages: [],
    slot: newSlot(),
    keyOf,
    add: (...values) => ({ entries: values.map((value) => entry(registry, value)) }),
  };
  return registry;
}

/** Display names for ids of any kind. */
export const Names: Registry<{ id: string; name: string }> = defineRegistry('names', ({ id }) => id);

interface Entries {
  list: unknown[];
  byKey: Map<string, unknown> | undefined;
}
export type Tables = (Entries | undefined)[];

export function collectEntries(packs: readonly Pack[], advanced: boolean): Tables {
  // Packs may share a part, which is then in play once.
  const parts = new Set<Part>();
  for (const pack of packs.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    for (const part of pack.parts) parts.add(part);
    if (advanced) for (const part of pack.advanced ?? []) parts.add(part);
  }
  const byStage: Entry[][] = [];
  for (const part of parts) for (const each of part.entries) (byStage[each.stage] ??= []).push(each);
  const tables: Tables = new Array<Entries | undefined>(slots).fill(undefined);
  byStage.forEach((entries) => entries.forEach((each) => addEntry(tables, each)));
  return tables;
}

function addEntry(tables: Tables, { point, value }: Entry): void {
  const held: Entries = (tables[point.slot] ??= { list: [], byKey: point.keyOf && new Map() });
  const key = point.keyOf?.(value as never);
  if (key !== undefined) {
    const namesake = held.byKey?.get(key);
    if (namesake === value) return;
    if (namesake !== undefined) throw new EngineError(`Two different ${point.name} are called "${key}".`);
    held.byKey?.set(key, value);
  }
  held.list.push(value);
}

const NOTHING: readonly never[] = [];

/** The packs in play under one ruleset. */
export class Rules {
  readonly advanced: boolean;
  /** What `perRules` has worked out, by slot. */
  readonly kept: unknown[] = [];
  private reseated?: Rules;

  constructor(
    readonly ruleset: Ruleset,
    private readonly tables: Tables,
    /** In a game, as they sit round the table. Where it matters who is first, use storm order. */
    readonly seats: readonly Seat[] = ruleset.factions,
  ) {
    this.advanced = ruleset.advanced;
  }

  /** These rules with the seats as they sit at a table, so that no rule can tell how the factions were listed. */
  seatedAt(table: Table, placeOf: (table: Table, seat: Seat) => number): Rules {
    const rules = this.reseated ?? this;
    let inOrder = true;
    let last = -Infinity;
    for (const seat of rules.seats) {
      const place = placeOf(table, seat);
      if (place < last) inOrder = false;
      last = place;
    }
    if (inOrder) return rules;
    const seats = this.seats.toSorted((a, b) => placeOf(table, a) - placeOf(table, b));
    return (this.reseated = new Rules(this.ruleset, this.tables, seats));
  }

  all<T>(point: ExtensionPoint<T>): readonly T[] {
    return this.at(point.slot);
  }

  /** As `all`, for a hook, which is called too often to look up its own slot. */
  at<T>(slot: number): readonly T[] {
    return (this.tables[slot]?.list as T[] | undefined) ?? NOTHING;
  }

  find<T>(point: ExtensionPoint<T>, key: string): T | undefined {
    return this.tables[point.slot]?.byKey?.get(key) as T | undefined;
  }

  get<T>(point: ExtensionPoint<T>, key: string): T {
    const found = this.find(point, key);
    if (found === undefined) throw new EngineError(`"${key}" is not among the ${point.name} in play.`);
    return found;
  }

  /** The display name of an id; one that has none is spelt out. */
  name(id: string): string {
    return this.find(Names, id)?.name ?? id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
  }
}

let keptSlots = 0;

/** Works something public out once for each game. It is kept with that game's rules, so no run inherits another's work. */
export function perRules<T extends object>(make: (rules: Rules) => T): (rules: Rules) => T {
  const slot = keptSlots++;
  return (rules) => (rules.kept[slot] ??= make(rules)) as T;
}

/** What is being played, and nothing of how it stands. */
export interface Ruled {
  readonly rules: Rules;
}

/** Public facts only: code that takes a scene cannot leak. */
export interface Scene extends Ruled {
  readonly table: Table;
}

/** What one seat knows. Legality is judged from this, so a refusal tells a seat nothing new. */
export interface Sight extends Scene {
  readonly seat: Seat;
  readonly own: Own;
}
