// Changes to a position that touch more than one of its keys.
import { engine, isWorld, Rulings, type Seat } from '../../../engine/internal.ts';
import {
  pieceNamed,
  SETUP_KEYS,
  spicePieceNamed,
  type ForcesSpec,
  type Mode,
  type Position,
} from '../../../engine/staging/index.ts';
import { offMapPlaces } from '../table/presentation.ts';
import { seatControls } from './controls.ts';
import type { Staging } from './draft.ts';
import { numberAt, textAt, valueAt, withValue, type Path } from './paths.ts';
import { stage } from './replay.ts';

export type Kind = 'normal' | 'elite' | 'advisors';
export type Forces = Partial<Record<Kind, number>>;

/** The shortest way to write these forces, or nothing for none. */
export function forcesSpec(forces: Forces): ForcesSpec | undefined {
  const present = Object.entries(forces).filter(([, count]) => count > 0);
  if (present.length === 0) return undefined;
  return present.every(([kind]) => kind === 'normal') ? forces.normal : Object.fromEntries(present);
}

export function forcesAt(position: Position, path: Path): Required<Forces> {
  const of = (kind: Kind): number => numberAt(position, [...path, kind]) ?? 0;
  return { normal: numberAt(position, path) ?? of('normal'), elite: of('elite'), advisors: of('advisors') };
}

/** A token that stands in for a starred piece has its value just while it is on the board. */
export function withStandIns(position: Position): Position {
  return (position.seats ?? []).reduce((next, seat) => {
    const standIn = seatControls(seat)?.standIn;
    if (!standIn) return next;
    const path = [seat, 'packs', standIn.slice.id];
    const places = Object.keys(valueAt(next, [seat, 'forces']) ?? {});
    const placed = places.some((at) => forcesAt(next, [seat, 'forces', at]).elite > 0);
    return withValue(next, path, placed ? (valueAt(next, path) ?? standIn.first) : undefined);
  }, position);
}

export function withForces(position: Position, path: Path, kind: Kind, count: number): Position {
  return withStandIns(withValue(position, path, forcesSpec({ ...forcesAt(position, path), [kind]: count })));
}

export function allyIn(position: Position, seat: Seat): Seat | undefined {
  return (
    (textAt(position, [seat, 'ally']) as Seat | undefined) ??
    position.seats?.find((other) => textAt(position, [other, 'ally']) === seat)
  );
}

/** Ends whatever alliance either seat was in. */
export function withAlly(position: Position, seat: Seat, ally: Seat | undefined): Position {
  const parted = [seat, ally].flatMap((one) => (one ? [one, allyIn(position, one) ?? one] : []));
  const single = parted.reduce((next, one) => withValue(next, [one, 'ally'], undefined), position);
  return withValue(single, [seat, 'ally'], ally);
}

/** The seats and modules alone: what the editor's lists come from, even while the rest cannot exist. */
export function bare({ seats, modules }: Position): Position {
  return { seats, modules, phase: 'shipment' };
}

/** Drops the rulings, pack pieces and Homeworlds of whatever has left the game. */
export function withoutStrays(position: Position, mode: Mode): Position {
  const { staged } = stage(bare(position), mode);
  if (!staged) return position;
  const rules = engine.rulesFor(staged.ruleset);
  const strays = (path: Path, known: (id: string) => boolean): Path[] =>
    Object.keys(valueAt(position, path) ?? {}).flatMap((id) => (known(id) ? [] : [[...path, id]]));
  const worlds = offMapPlaces({ rules, table: staged.table }).map(({ id }) => id);
  const kept = [
    ...rules.seats.flatMap((seat) => strays([seat, 'forces'], (at) => !isWorld(at) || worlds.includes(at))),
    ...strays(['rulings'], (id) => rules.find(Rulings, id) !== undefined),
    ...strays(['packs'], (id) => id in staged.table.packs || id in staged.hidden.packs),
    ...rules.seats.flatMap((seat) => strays([seat, 'packs'], (id) => id in staged.own[seat].packs)),
  ].reduce((next, path) => withValue(next, path, undefined), position);
  return withStandIns(kept);
}

export function withSeats(position: Position, seats: readonly Seat[]): Position {
  const gone = (position.seats ?? []).filter((seat) => !seats.includes(seat));
  const cleared = gone.reduce((next, seat) => withValue(withAlly(next, seat, undefined), [seat], undefined), position);
  const dialers = position.dialers?.every((seat) => seats.includes(seat)) ? position.dialers : undefined;
  return withValue(withValue(cleared, ['dialers'], dialers), ['seats'], seats);
}

/** Set-up can state little, so the rest is put by until another phase is chosen. */
export function withPhase({ position, mode, beforeSetup }: Staging, phase: string): Staging {
  const part = (whole: Position, inSetup: boolean): Position =>
    Object.fromEntries(Object.entries(whole).filter(([key]) => SETUP_KEYS.includes(key) === inSetup));
  const phased = withValue(position, ['phase'], phase);
  if (phase === position.phase) return { position, mode, beforeSetup };
  if (phase === 'setup') return { position: part(phased, true), mode, beforeSetup: position };
  if (position.phase !== 'setup' || !beforeSetup) return { position: phased, mode, beforeSetup };
  const restored = withSeats(
    { ...phased, ...part(beforeSetup, false), seats: beforeSetup.seats },
    position.seats ?? [],
  );
  return { position: withoutStrays(restored, mode), mode, beforeSetup: undefined };
}

/** A fixture may name a place in several ways, and the editor knows it by one. */
export function withPlainPlaces(position: Position): Position {
  const renamed = (next: Position, path: Path, name: (place: string) => string): Position => {
    const places = Object.entries(valueAt(next, path) ?? {}).map(([place, value]) => [name(place), value]);
    return places.length > 0 ? withValue(next, path, Object.fromEntries(places)) : next;
  };
  return (position.seats ?? []).reduce(
    (next, seat) => renamed(next, [seat, 'forces'], pieceNamed),
    renamed(position, ['spice'], spicePieceNamed),
  );
}
