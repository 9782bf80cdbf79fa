import type * as z from 'zod';
import { defineRegistry, entry, type Part, type Registry, type Rules } from './rules.ts';
import type { Hidden, Own, Seat, State, Table } from './state.ts';

export interface SliceSpec<T> {
  /** Also the key that stages it in a fixture's position. */
  id: string;
  /** Who may see it: everybody, nobody, or each of the named seats its own copy. */
  zone: 'table' | 'hidden' | { seats: readonly Seat[] | 'all' };
  schema: z.ZodType<T>;
  initial(): T;
  /** Another value that a secret slice could hold just now, with which the Privacy lens looks for leaks. */
  vary?(value: T, rules: Rules): T;
}

interface Zone {
  packs: Record<string, unknown>;
}

/** A pack's own piece of the state, read from and written to the zone that holds it. */
export interface Slice<T, In extends Zone = Table> extends SliceSpec<T>, Part {
  get: (zone: In) => T;
  set: (zone: In, value: T) => void;
}

export const Slices: Registry<SliceSpec<unknown>> = defineRegistry('slices', (slice) => slice.id);

export function defineSlice<T>(spec: SliceSpec<T> & { zone: 'table' }): Slice<T>;
export function defineSlice<T>(spec: SliceSpec<T> & { zone: 'hidden' }): Slice<T, Hidden>;
export function defineSlice<T>(spec: SliceSpec<T> & { zone: object }): Slice<T, Own>;
export function defineSlice<T>(spec: SliceSpec<T>): Slice<T, Zone> {
  const { id } = spec;
  return {
    ...spec,
    entries: [entry<SliceSpec<unknown>>(Slices, spec)],
    get: (zone) => zone.packs[id] as T,
    set(zone, value) {
      zone.packs[id] = value;
    },
  };
}

export type ZoneName = 'table' | 'hidden' | { seat: Seat };

export function zoneNames({ seats }: Rules): ZoneName[] {
  return ['table', 'hidden', ...seats.map((seat) => ({ seat }))];
}

export function zoneOf(state: State, name: ZoneName): Zone {
  return typeof name === 'string' ? state[name] : state.own[name.seat];
}

export function slicesIn(rules: Rules, name: ZoneName): SliceSpec<unknown>[] {
  return rules.all(Slices).filter(({ zone }) => {
    if (typeof name === 'string' || typeof zone === 'string') return zone === name;
    return zone.seats === 'all' || zone.seats.includes(name.seat);
  });
}

export function initialSlices(rules: Rules, name: ZoneName): Record<string, unknown> {
  return Object.fromEntries(slicesIn(rules, name).map((slice) => [slice.id, slice.initial()]));
}
