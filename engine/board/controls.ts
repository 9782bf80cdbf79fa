// What the sandbox can stage of a pack. A pack lists these in its controls.ts, which only the sandbox loads.
import type { Rules, Scene, Seat, SliceSpec, State } from '../kernel/index.ts';
import { factionOf } from './sheets.ts';

export type ControlOption = readonly [value: string | number | boolean, name: string];

/** Where a value goes inside the slice, and the value. `undefined` takes it out. */
export type SliceEdit = readonly [path: readonly string[], value: unknown];

export type Control = {
  label: string;
  /** A sentence under it, where the label does not say enough. */
  hint?: string;
  /** Seldom wanted, so it waits under "More". */
  rare?: boolean;
  /** The value's place inside the slice. Without it, the control sets the whole slice. */
  path?: readonly string[];
  /** Also shows the control while this territory or sector is selected on the map. */
  at?: string;
} & (
  | { count: { min: number; max?: number } }
  | { tick: true }
  | { text: { placeholder: string } }
  | {
      list: readonly (readonly [id: string, name: string])[];
      most?: number;
      /** What a list sets, and the items that stand, if the slice keeps them in another shape. */
      listEdits?(items: readonly string[]): SliceEdit[];
      listed?: readonly string[];
    }
  | {
      choice: readonly ControlOption[];
      /** The name of saying nothing. Without it, something must be chosen. */
      none?: string;
      /** What a choice sets, if not just its own path. */
      edits?(picked: string | undefined): SliceEdit[];
      /** The option that stands, if it is not the value at the path. */
      picked?: string;
    }
);

export type ChoiceControl = Extract<Control, { choice: unknown }>;

/** The position as it stands, or a blank one with the same packs while it cannot exist. */
export interface Staged<T> extends Scene, Pick<State, 'own' | 'hidden'> {
  /** What the position states of the slice, or else the slice's initial value. */
  value: T;
  /** Whose copy is being staged, if each seat has its own. */
  seat: Seat;
}

export interface SliceControls<T = unknown> {
  slice: SliceSpec<T>;
  /** Whether it can also be staged before set-up. */
  inSetup?: boolean;
  controls(staged: Staged<T>): Control[];
}

/** What one seat's forces and leaders can be, beyond the usual. */
export interface SeatControls {
  seat: Seat;
  /** Its starred piece is this token, whose slice has a value just while the token is on the board. */
  standIn?: { name: string; slice: SliceSpec<unknown>; first: unknown };
  /** In the Advanced game. */
  advisors?: boolean;
  captives?: boolean;
}

export interface PackControls {
  /** The heading of its controls, and a sentence on how to use them. */
  title: string;
  hint?: string;
  slices: readonly SliceControls[];
  seat?: SeatControls;
  /** Its effects that outlast a turn, in words. The sandbox offers any other by its id. */
  effects?: readonly { id: string; label: string; until: string; ofSeat?: boolean }[];
  /** The slices whose change a downloaded fixture can expect. */
  expectable?: readonly (readonly [slice: SliceSpec<unknown>, label: string])[];
}

export function controlsFor<T>(slice: SliceSpec<T>, controls: SliceControls<T>['controls']): SliceControls {
  return { slice, controls };
}

/** Ids with their display names, each once and in the order of the alphabet. */
export function namedOptions(rules: Rules, ids: readonly string[]): (readonly [id: string, name: string])[] {
  return [...new Set(ids)].map((id) => [id, rules.name(id)] as const).sort(([, a], [, b]) => a.localeCompare(b));
}

/** The leaders on the sheets of some seats. */
export function leaderOptions(scene: Scene, seats: readonly Seat[]): (readonly [id: string, name: string])[] {
  return seats.flatMap((seat) => factionOf(scene, seat).leaders.map(({ id, name }) => [id, name] as const));
}

/** Chooses a seat, or nobody. */
export function seatChoice(
  rules: Rules,
  label: string,
  path: readonly string[],
  seats: readonly Seat[] = rules.seats,
): ChoiceControl {
  return { label, path, none: 'Nobody', choice: namedOptions(rules, seats) };
}
