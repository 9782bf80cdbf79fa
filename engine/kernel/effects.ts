import type { Game } from './game.ts';
import { defineRegistry, entry, type Part, type Registry, type Rules, type Scene } from './rules.ts';
import type { Effect, Seat } from './state.ts';

/** A stretch of play. `mover` is one seat's turn to ship and move; `hazard` is one storm or one worm. */
export type Scope = 'turn' | 'phase' | 'nexus' | 'hazard' | 'auction' | 'mover' | 'move' | 'battle';

/** How long an effect lasts: to the end of a scope, for the whole game, or until its pack clears it. */
export type Duration = Scope | 'game' | 'cleared';

/** A public fact that outlives the frame that wrote it. It is about one seat or, given null, the whole table. */
export interface EffectDef<Value extends Effect['value'] = 1> extends Part {
  readonly id: string;
  /** Replaces what the seat had. An effect that holds no value takes none. */
  set(game: Game, seat: Seat | null, ...value: Value extends 1 ? [] : [Value]): void;
  has(scene: Scene, seat?: Seat | null): boolean;
  /** Whether any seat has it, or the table. */
  isSet(scene: Scene): boolean;
  get(scene: Scene, seat?: Seat | null): Value | undefined;
  /** Ends it for one seat or, given none, for all. */
  clear(game: Game, seat?: Seat): void;
  /** The scene as it would be with the effect set, for asking "what if". */
  imagine<S extends Scene>(scene: S, seat: Seat | null, ...value: Value extends 1 ? [] : [Value]): S;
  /** The same effect, kept apart for each key, such as each territory. */
  about(key: string): EffectDef<Value>;
  /** The same effect, set for another length of time. */
  lasting(until: Duration): EffectDef<Value>;
}

export const Effects: Registry<{ id: string }> = defineRegistry('effects', ({ id }) => id);

/** Whether a pack in play defines the effect, or the one that it is `about`. */
export function isDefinedEffect(rules: Rules, id: string): boolean {
  return rules.all(Effects).some((known) => id === known.id || id.startsWith(`${known.id}:`));
}

function find({ table }: Scene, id: string, seat: Seat | null): Effect | undefined {
  for (const effect of table.effects) if (effect.id === id && effect.seat === seat) return effect;
  return undefined;
}

function effectOf<Value extends Effect['value']>(root: { id: string }, id: string, until: Duration): EffectDef<Value> {
  const made = (seat: Seat | null, value: Effect['value'] = 1): Effect => ({ id, seat, until, value });
  return {
    id,
    entries: [entry(Effects, root)],
    set(game, seat, ...[value]) {
      // Throws where no pack in play lists the effect, as a save that held it would not open.
      game.rules.get(Effects, root.id);
      const existing = find(game, id, seat);
      if (existing) {
        existing.until = until;
        existing.value = value ?? 1;
      } else game.table.effects.push(made(seat, value));
    },
    has: (scene, seat = null) => find(scene, id, seat) !== undefined,
    isSet: ({ table }) => table.effects.some((effect) => effect.id === id),
    get: (scene, seat = null) => find(scene, id, seat)?.value as Value | undefined,
    clear({ table }, seat) {
      table.effects = table.effects.filter((effect) => effect.id !== id || (seat && effect.seat !== seat));
    },
    imagine: (scene, seat, ...[value]) => ({
      ...scene,
      table: { ...scene.table, effects: [...scene.table.effects, made(seat, value)] },
    }),
    about: (key) => effectOf(root, `${id}:${key}`, until),
    lasting: (other) => effectOf(root, id, other),
  };
}

/** The id is written in saves, so it never changes. */
export function defineEffect<Value extends Effect['value'] = 1>(id: string, until: Duration): EffectDef<Value> {
  return effectOf({ id }, id, until);
}

/** Marks the effects that are counts, which `load` checks as such. */
export const TALLY = 'tally:';

/** A count kept as an effect, such as forces revived this turn. */
export interface Tally extends Part {
  readonly id: string;
  of(scene: Scene, seat: Seat | null): number;
  set(game: Game, seat: Seat | null, count: number): void;
  add(game: Game, seat: Seat | null, count: number): void;
  clear(game: Game, seat?: Seat): void;
  about(key: string): Tally;
}

function tallyOf({ id, entries, get, set, clear, about }: EffectDef<number>): Tally {
  return {
    id,
    entries,
    of: (scene, seat) => get(scene, seat) ?? 0,
    set,
    add(game, seat, count) {
      if (count > 0) set(game, seat, (get(game, seat) ?? 0) + count);
    },
    clear,
    about: (key) => tallyOf(about(key)),
  };
}

export function defineTally(id: string, until: Duration): Tally {
  return tallyOf(defineEffect<number>(TALLY + id, until));
}

/** Ends a scope, and every effect that lasted until then. */
export function endScope({ table }: Game, scope: Scope): void {
  if (table.effects.some(({ until }) => until === scope))
    table.effects = table.effects.filter(({ until }) => until !== scope);
}
