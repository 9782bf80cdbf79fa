// The fields of the slices that the packs in play keep.
import type { Control, Seat, SliceControls, SliceEdit } from '../../../../engine/internal.ts';
import { PACK_CONTROLS } from '../controls.ts';
import { unlessEmpty, valueAt, withValue, type Path } from '../paths.ts';
import { fieldAt, isEmpty, type Field, type FieldValue, type Setting } from './field.ts';
import { standInField } from './forces.ts';

function editsOf(control: Control, value: FieldValue): SliceEdit[] | undefined {
  if ('choice' in control) return control.edits?.(value as string | undefined);
  return 'list' in control ? control.listEdits?.((value ?? []) as string[]) : undefined;
}

function bound({ position }: Setting, slicePath: Path, initial: unknown, control: Control): Field {
  const plain = fieldAt(position, [...slicePath, ...(control.path ?? [])], control);
  const own = 'choice' in control ? control.picked : 'list' in control ? control.listed : undefined;
  const isInitial = valueAt(position, plain.path) === valueAt(initial, control.path ?? []);
  // An empty list must be written where the slice starts full.
  const tidy = (each: unknown): unknown =>
    Array.isArray(each) && !(Array.isArray(initial) && initial.length > 0) ? unlessEmpty(each) : each;
  return {
    ...plain,
    value: own ?? ('none' in control && isInitial ? undefined : plain.value),
    stated: Array.isArray(own) ? !isEmpty(own) : plain.stated && !isInitial,
    write: (start, value) =>
      editsOf(control, value)?.reduce(
        (next, [path, each]) => withValue(next, [...slicePath, ...path], tidy(each)),
        start,
      ) ?? plain.write(start, value),
  };
}

function sliceFields(setting: Setting, { slice, controls, inSetup }: SliceControls, seat?: Seat): Field[] {
  const { position, state, rules } = setting;
  const zones = seat ? [state.own[seat]] : [state.table, state.hidden];
  if (!zones.some(({ packs }) => slice.id in packs) || (position.phase === 'setup' && !inSetup)) return [];
  const slicePath = [...(seat ? [seat] : []), 'packs', slice.id];
  const value = slice.schema.safeParse(valueAt(position, slicePath)).data ?? slice.initial();
  return controls({ ...state, rules, value, seat: seat ?? rules.seats[0] }).map((control) => ({
    ...bound(setting, slicePath, slice.initial(), control),
    seat,
  }));
}

export function packFields(setting: Setting): Field[] {
  const { position, rules } = setting;
  return PACK_CONTROLS.flatMap(({ title, slices, seat }) => {
    const hasStandIn = seat?.standIn && rules.seats.includes(seat.seat) && position.phase !== 'setup';
    const fields = [
      ...(hasStandIn ? [standInField(setting, seat)] : []),
      ...slices.flatMap((slice) => [undefined, ...rules.seats].flatMap((each) => sliceFields(setting, slice, each))),
    ];
    // A pack that keeps nothing but a seat's secrets needs no fold beside that seat's card.
    return fields.some((field) => !field.seat) ? fields.map((field) => ({ ...field, title })) : fields;
  });
}
