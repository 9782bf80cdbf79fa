/** Each faction's pack adds its id here, by declaration merging. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Factions {}

/** A player, named by the id of the faction that it plays. */
export type Seat = Factions[keyof Factions];

/** Cards and tokens by their kind, with one id for each copy. */
export type Inventory = Record<string, string[]>;

/** What is being played. It never changes once a game exists. */
export interface Ruleset {
  /** A new game seats them in this order, counterclockwise. After that only their circles count. */
  factions: Seat[];
  advanced: boolean;
  modules: string[];
  /** The reading chosen for each ruling; an absent ruling takes its default. */
  rulings: Record<string, string>;
  /** What the packs have gained since this game began, and it plays without. `load` works it out. */
  lacks?: Inventory;
}

/** A public fact that outlives the frame that wrote it, until the scope named by `until` ends. */
export interface Effect {
  id: string;
  seat: Seat | null;
  until: string;
  value: string | number;
}

/** What everybody may see. The board adds its zones to this and the next two by declaration merging. */
export interface Table {
  effects: Effect[];
  packs: Record<string, unknown>;
}

/** What one seat alone may see. */
export interface Own {
  packs: Record<string, unknown>;
}

/** What nobody may see. */
export interface Hidden {
  packs: Record<string, unknown>;
}

/** Work that is not finished. The stack of frames is a game's only continuation. */
export interface Frame {
  id: number;
  kind: string;
  step: string;
  /** Counts changes of step, so that an answer to an earlier round of one question is stale. */
  round: number;
  /** Raised when a seat acts here or is asked again, which stales its own prompts and nobody else's. */
  turns: Record<string, number>;
  data: unknown;

  /** The id of the frame that it was stacked on, or 0, so that a save with a frame added or lost is caught. */
  on: number;
  /** The frame that is owed this one's result. */
  caller?: number;
  /** A finished child's result, kept until the next step takes it. */
  result?: unknown;
}

export interface RandomState {
  key: number[];
  counter: number;
  /** Only in a staged game: the top cards of shuffles to come. */
  stacked?: string[][];
}

export interface Counters {
  frames: number;
  publicEvents: number;
  privateEvents: Record<string, number>;
  /** How many actions each seat has taken, which keeps an any-time action from being taken twice. */
  actions: Record<string, number>;
}

/** A whole game, as plain JSON. */
export interface State {
  ruleset: Ruleset;
  /** What the game began with. It never changes. */
  components: Inventory;
  table: Table;
  own: Record<string, Own>;
  hidden: Hidden;
  random: RandomState;
  stack: Frame[];
  counters: Counters;
}

/**
 * Copies plain JSON, several times faster than `structuredClone`.
 * @rule auto.settle-in-transaction
 */
export function clone<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const items: unknown[] = value.slice();
    for (let i = 0; i < items.length; i++) if (typeof items[i] === 'object') items[i] = clone(items[i]);
    return items as T;
  }
  const copy = { ...value } as Record<string, unknown>;
  for (const key in copy) {
    const inner = copy[key];
    if (typeof inner === 'object' && inner !== null) copy[key] = clone(inner);
  }
  return copy as T;
}

/** Copies a game. The ruleset is shared, which keeps its tables cached. */
export function cloneState({ ruleset, components, ...changing }: State): State {
  return { ruleset, components, ...clone(changing) };
}
