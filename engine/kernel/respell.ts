import { Names, type Pack } from './rules.ts';

/** The one key under which a state keeps a player's own words. */
const FREE_TEXT = 'text';
const CLEAN = /^[a-z][\w.:@-]*$/;

/** A name in the form of an id. */
function slug(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/['‘’ʼ]/g, '')
    .replace(/\s+/g, '-');
}

/** Each id by the slug of its display name. A name that two things share finds neither, unless it is one's id. */
function idsByName(packs: readonly Pack[]): Map<string, string | undefined> {
  const things = packs
    .flatMap(({ parts, advanced = [] }) => [...parts, ...advanced])
    .flatMap(({ entries }) => entries)
    .flatMap(({ shelf, value }) => (shelf.slot === Names.slot ? [value as { id: string; name: string }] : []));
  const named = [...packs.filter(({ kind }) => kind !== 'core'), ...things];
  const ids = new Map<string, string | undefined>();
  for (const { id, name } of named) {
    const key = slug(name);
    ids.set(key, !ids.has(key) || ids.get(key) === id ? id : undefined);
  }
  for (const { id } of named) ids.set(id, id);
  return ids;
}

/** Parsed JSON as the program would have written it: numbers unquoted, and ids for names in any letter case. */
export function respell(json: unknown, packs: readonly Pack[]): unknown {
  const ids = idsByName(packs);
  const word = (written: string): string => {
    if (CLEAN.test(written)) return written;
    return ids.get(slug(written)) ?? (/\s/.test(written.trim()) ? written : slug(written));
  };
  const mend = (value: unknown): unknown => {
    if (typeof value === 'string') return /^\s*-?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : word(value);
    if (Array.isArray(value)) return value.map(mend);
    if (typeof value !== 'object' || value === null) return value;
    const keys = Object.keys(value);
    const mended = keys.map(word);
    // Two spellings of one key are both left, so that neither value is dropped unseen.
    const names = new Set(mended).size === keys.length ? mended : keys;
    return Object.fromEntries(
      Object.values(value).map((inner, at) => [names[at], names[at] === FREE_TEXT ? inner : mend(inner)]),
    );
  };
  return mend(json);
}
