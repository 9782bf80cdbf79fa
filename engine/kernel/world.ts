import type * as z from 'zod';
import type { Game } from './game.ts';
import { defineRegistry, type Registry, type Rules } from './rules.ts';
import type { Hidden, Own, Seat, Table } from './state.ts';

type Zone<T> = Omit<T, 'effects' | 'packs'>;
/** A deep copy that knows its zone's shape. Without one, the zone is cloned key by key. */
type Copy<T> = (zone: T) => T;

/** The game that the kernel runs: its zones, its seat limits and its first frame. */
export interface World {
  /** `placeOf` says where a seat sits, counterclockwise. Once seats `areFixed`, that never changes. */
  seats: {
    min: number;
    max: number;
    claim: string;
    placeOf(table: Table, seat: Seat): number;
    areFixed(table: Table): boolean;
  };
  table: { shape: z.ZodRawShape; create(rules: Rules): Zone<Table>; copy?: Copy<Table> };
  own: { shape: z.ZodRawShape; create(rules: Rules, seat: Seat): Zone<Own>; copy?: Copy<Own> };
  hidden: { shape: z.ZodRawShape; create(rules: Rules): Zone<Hidden>; copy?: Copy<Hidden> };
  /** Saves of version 1 list no components. These are the ones that each pack had then; a shared row counts once. */
  firstComponents: readonly { packs: readonly string[]; advanced?: boolean; has: Record<string, string> }[];
  /** The `cause` of a frame in a version 1 save, by the frame's claim. */
  firstCauses: Readonly<Record<string, string>>;
  /** Pushes the frame that plays a new game. */
  begin(game: Game): void;
}

/** Says what is wrong with a state, if anything. */
export type Invariant = (game: Game) => string | undefined;

export const Invariants: Registry<Invariant> = defineRegistry('invariants');
