import type { Mode, Position } from '../../../engine/staging/index.ts';
import { valueAt, withValue, type Path } from './paths.ts';
import { stage } from './replay.ts';
import { isSeat } from '../../../engine/core.ts';

const ESSENTIAL = ['seats', 'phase', 'modules'];

/** Each thing that a position states: a seat's hand, one stack of forces, one pack's pieces. */
function statements(position: Position): Path[] {
  const within = (path: Path): Path[] => Object.keys(valueAt(position, path) ?? {}).map((key) => [...path, key]);
  return Object.keys(position).flatMap((key) => {
    if (isSeat(position.seats ?? [], key))
      return within([key]).flatMap((path) => (['forces', 'packs'].includes(path[1]) ? within(path) : [path]));
    if (ESSENTIAL.includes(key)) return [];
    return ['packs', 'spice', 'rulings'].includes(key) ? within([key]) : [[key]];
  });
}

/** What could be taken out of an impossible position to mend it, or else to get past its first error. */
export function remediesFor(position: Position, mode: Mode): Path[] {
  const errorOf = (tried: Position): string | undefined => stage(tried, mode).failure?.message;
  const error = errorOf(position);
  if (error === undefined) return [];
  const tried = statements(position).map((path) => ({ path, left: errorOf(withValue(position, path, undefined)) }));
  const mending = tried.filter(({ left }) => left === undefined);
  return (mending.length > 0 ? mending : tried.filter(({ left }) => left !== error)).map(({ path }) => path);
}
