import type { Control, Rules, Seat, State } from '../../../../engine/internal.ts';
import type { Position } from '../../../../engine/staging/index.ts';
import { listAt, numberAt, unlessEmpty, valueAt, withValue, type Path } from '../paths.ts';

/** A choice gives its option as text. `undefined` says nothing, and leaves the default. */
export type FieldValue = string | number | boolean | readonly string[] | undefined;

/**
 * A control, bound to one part of a position. It is shown in the fold of its `title`, on the card of its `seat`, and
 * beside the map while the place that it is `at` is selected. With none of the three, it is shown at the top.
 */
export interface Field {
  control: Control;
  /** Names it on the page, as in `data-control="atreides.spice"`. */
  path: Path;
  value: FieldValue;
  /** Whether the position says anything of it. */
  stated: boolean;
  write(position: Position, value: FieldValue): Position;
  title?: string;
  seat?: Seat;
  /** Neighbours with the same row share a line. */
  row?: string;
  /** The claim that explains it. */
  claim?: string;
}

export interface Setting {
  position: Position;
  /** The position as staged, or a blank one with the same packs while it cannot exist. */
  state: State;
  rules: Rules;
}

export function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || (Array.isArray(value) && value.length === 0);
}

function read(position: Position, path: Path, control: Control, usual: FieldValue): FieldValue {
  const stated = valueAt(position, path);
  if ('count' in control) return numberAt(position, path) ?? usual ?? 0;
  if ('tick' in control) return typeof stated === 'boolean' ? stated : (usual ?? false);
  if ('list' in control) {
    // A fixture may name a Spice card with or without its sector.
    const ids = control.list.map(([id]) => id);
    const sameLand = (item: string): string | undefined => ids.find((id) => id.split(':')[0] === item.split(':')[0]);
    return listAt(position, path).map((item) => (ids.includes(item) ? item : (sameLand(item) ?? item)));
  }
  return ['string', 'number', 'boolean'].includes(typeof stated) ? `${stated as string}` : usual;
}

/** What a position holds for a value: a choice's own option, and nothing where silence says the same. */
function written(control: Control, value: FieldValue, usual: FieldValue): unknown {
  if ('count' in control) return value === 0 && !usual ? undefined : value;
  if ('list' in control) return unlessEmpty((value ?? []) as string[]);
  if ('tick' in control) return value === (usual ?? false) ? undefined : value;
  if (value === usual) return undefined;
  return 'choice' in control ? control.choice.find(([option]) => `${option}` === value)?.[0] : value;
}

/** A field that edits one path. `usual` is what the game has when the position says nothing. */
export function fieldAt(position: Position, path: Path, control: Control, usual?: FieldValue): Field {
  return {
    control,
    path,
    value: read(position, path, control, usual),
    stated: !isEmpty(valueAt(position, path)),
    write: (next, value) => withValue(next, path, written(control, value, usual)),
  };
}
