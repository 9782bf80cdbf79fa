// A three-way merge: the page as it was imported, as it has been edited, and as it would be imported now.
import { diffArrays } from 'diff';

/** Pieces `start` to `end` of the base become `pieces`. */
interface Hunk {
  start: number;
  end: number;
  pieces: string[];
}

export interface Merged {
  /** Where both changed the same piece, it has the edit. */
  text: string;
  /** The lines of the edited page at which they did. */
  clashes: number[];
}

export const LINES = /[^\n]*\n|[^\n]+/g;
export const WORDS = /\s+|\S+/g;

function hunksOf(base: string[], other: string[]): Hunk[] {
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { added, removed, value } of diffArrays(base, other)) {
    if ((added || removed) && hunks.at(-1)?.end !== at) hunks.push({ start: at, end: at, pieces: [] });
    if (!added) at += value.length;
    if (added) hunks[hunks.length - 1].pieces.push(...value);
    if (removed) hunks[hunks.length - 1].end = at;
  }
  return hunks;
}

export function merge(base: string, edited: string, fresh: string, unit: RegExp): Merged {
  const [old, ...sides] = [base, edited, fresh].map((text): string[] => text.match(unit) ?? []);
  const [edits, changes] = sides.map((side) => hunksOf(old, side));
  const applied = (hunks: Hunk[], end = old.length): string => {
    let at = 0;
    const parts = hunks.map((hunk) => {
      const kept = old.slice(at, hunk.start);
      at = hunk.end;
      return [...kept, ...hunk.pieces].join('');
    });
    return parts.join('') + old.slice(at, end).join('');
  };
  const clashes = new Set<number>();
  const taken = changes.filter((change) => {
    if (edits.some((edit) => JSON.stringify(edit) === JSON.stringify(change))) return false;
    const index = edits.findIndex(({ start, end }) => start < change.end && change.start < end);
    if (index >= 0) clashes.add(applied(edits.slice(0, index), edits[index].start).split('\n').length);
    return index < 0;
  });
  const text = applied([...edits, ...taken].sort((a, b) => a.start - b.start || a.end - b.end));
  return { text, clashes: [...clashes] };
}
