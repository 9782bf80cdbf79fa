// Forces on the board, in the Tanks and in reserves.
import {
  allForces,
  annexesOf,
  distinct,
  isPiece,
  isWorld,
  namedOptions,
  PIECE_IDS,
  reservesOf,
  type Seat,
  type SeatControls,
} from '../../../../engine/internal.ts';
import type { Position } from '../../../../engine/staging/index.ts';
import { offMapPlaces } from '../../table/presentation.ts';
import { seatControls } from '../controls.ts';
import { forcesAt, forcesSpec, withForces, type Kind } from '../edits.ts';
import { valueAt, withValue, type Path } from '../paths.ts';
import type { Field, Setting } from './field.ts';

/** Where forces can stand, and wherever the position has put some. */
export function placesOf({ position, state: { table }, rules }: Setting): string[] {
  return distinct([
    ...PIECE_IDS,
    ...annexesOf({ rules, table }).map(({ place }) => place),
    ...offMapPlaces({ rules, table }).map(({ id }) => id),
    ...rules.seats.flatMap((seat) => Object.keys(valueAt(position, [seat, 'forces']) ?? {}).filter(isPiece)),
  ]);
}

/** A count for each kind of force that the seat can have there. */
function counts({ position, rules }: Setting, seat: Seat, path: Path, label: string, at?: string): Field[] {
  const forces = forcesAt(position, path);
  const { standIn, advisors } = seatControls(seat) ?? {};
  const kinds: [Kind, string, unknown][] = [
    ['normal', label, true],
    standIn ? ['elite', standIn.name, at] : ['elite', 'starred', allForces(rules, seat).elite > 0],
    ['advisors', 'advisors', at && rules.advanced && advisors],
  ];
  return kinds
    .filter(([kind, , exists]) => exists || forces[kind] > 0)
    .map(([kind, name]) => ({
      control: { label: name, at, count: { min: 0 } },
      path: [...path, kind],
      value: forces[kind],
      stated: forces[kind] > 0,
      write: (next, count = 0) => withForces(next, path, kind, Number(count)),
      seat,
      row: path.join(),
    }));
}

export function boardForces(setting: Setting, seat: Seat, at: string): Field[] {
  return counts(setting, seat, [seat, 'forces', at], setting.rules.name(seat), at);
}

export function tankFields(setting: Setting, seat: Seat): Field[] {
  return counts(setting, seat, [seat, 'tanks'], 'In the Tanks');
}

/** No reserves at all is a statement, so a count of 0 stays in the position. */
export function reserveFields(setting: Setting, seat: Seat): Field[] {
  const { position, state, rules } = setting;
  const path = [seat, 'reserves'];
  const stated = valueAt(position, path) !== undefined;
  const { normal, elite } = reservesOf({ rules, table: state.table }, seat);
  const exact: Field = {
    control: {
      label: 'Set the reserves exactly',
      hint: 'Forces that are neither on the board nor in reserves then go to the Tanks.',
      rare: true,
      tick: true,
    },
    path,
    value: stated,
    stated,
    write: (next, on) => withValue(next, path, on ? (forcesSpec({ normal, elite }) ?? 0) : undefined),
  };
  const amounts = counts(setting, seat, path, 'In reserves').map((field): Field => ({
    ...field,
    control: { ...field.control, rare: true },
    stated: false,
    write(start, count) {
      const next = field.write(start, count);
      return withValue(next, path, valueAt(next, path) ?? 0);
    },
  }));
  return stated ? [exact, ...amounts] : [exact];
}

/** Where a seat's token lies, which the position writes as a starred piece. */
export function standInField(setting: Setting, { seat, standIn }: SeatControls): Field {
  const { position, rules } = setting;
  const places = placesOf(setting);
  const lying = (within: Position): string[] => places.filter((at) => forcesAt(within, [seat, 'forces', at]).elite > 0);
  const [value] = lying(position);
  const choice = namedOptions(
    rules,
    places.filter((at) => !isWorld(at) || at === value),
  );
  return {
    control: { label: `${standIn?.name} lies in`, none: 'Not on the board', choice },
    path: [seat, 'stand-in'],
    value,
    stated: value !== undefined,
    write(start, at) {
      // It is put down before it is picked up, so that it keeps its value.
      const placed = typeof at === 'string' ? withForces(start, [seat, 'forces', at], 'elite', 1) : start;
      const left = lying(start).filter((other) => other !== at);
      return left.reduce((next, other) => withForces(next, [seat, 'forces', other], 'elite', 0), placed);
    },
    seat,
  };
}
