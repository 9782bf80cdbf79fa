import { distance } from 'fastest-levenshtein';

/** The candidate that `word` is most likely a slip for, if any is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let limit = Math.max(2, Math.floor(word.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(word.length - candidate.length) >= limit) continue;
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits < limit && edits < word.length) [best, limit] = [candidate, edits];
  }
  return best;
}

/** Names the nearest candidate, or gives the advice for when none is close. */
export function suggest(word: string, candidates: Iterable<string>, otherwise: string): string {
  const match = nearest(word, candidates);
  return match === undefined ? otherwise : `Did you mean "${match}"?`;
}

export function oneOf(values: readonly unknown[]): string {
  return `Use one of: ${values.join(', ')}.`;
}
