/// <reference types="vite/client" />
// Reads what the packs declare that they can stage.
import {
  engine,
  type Seat,
  type State,
  type Control,
  type PackControls,
  type SeatControls,
  type SliceControls,
} from '../../../engine/internal.ts';
import type { Position } from '../../../engine/staging/index.ts';
import { unlessEmpty, valueAt, withValue, type Path } from './paths.ts';

export const PACK_CONTROLS: PackControls[] = Object.values(
  import.meta.glob<PackControls>('../../../engine/{factions,modules}/*/controls.ts', {
    eager: true,
    import: 'controls',
  }),
);

export interface Field {
  control: Control;
  title: string;
  /** Whose it is, if it is one seat's. */
  seat?: Seat;
  slicePath: Path;
  path: Path;
}

export function seatControls(seat: string): SeatControls | undefined {
  return PACK_CONTROLS.find((pack) => pack.seat?.seat === seat)?.seat;
}

/** The controls of every slice that the state keeps. */
export function fieldsOf(position: Position, state: State): Field[] {
  const rules = engine.rulesFor(state.ruleset);
  const fields = (title: string, { slice, controls, inSetup }: SliceControls, seat?: Seat): Field[] => {
    const kept = seat ? state.own[seat].packs : { ...state.table.packs, ...state.hidden.packs };
    if (!(slice.id in kept) || (position.phase === 'setup' && !inSetup)) return [];
    const slicePath = [...(seat ? [seat] : []), 'packs', slice.id];
    const value = slice.schema.safeParse(valueAt(position, slicePath)).data ?? slice.initial();
    return controls({ ...state, rules, value, seat: seat ?? rules.seats[0] }).map((control) => ({
      control,
      title,
      seat,
      slicePath,
      path: [...slicePath, ...(control.path ?? [])],
    }));
  };
  return PACK_CONTROLS.flatMap(({ title, slices }) =>
    slices.flatMap((slice) => [undefined, ...rules.seats].flatMap((seat) => fields(title, slice, seat))),
  );
}

export function withField(position: Position, { control, slicePath }: Field, value: unknown): Position {
  const edits = 'choice' in control ? control.edits?.(value?.toString()) : undefined;
  return (edits ?? [[control.path ?? [], value]]).reduce(
    (next, [path, each]) => withValue(next, [...slicePath, ...path], Array.isArray(each) ? unlessEmpty(each) : each),
    position,
  );
}
