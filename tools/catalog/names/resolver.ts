import { slug } from '../spelling.ts';
import { nearest, oneOf } from '../suggest.ts';
import { MOST_PROBLEMS, type Path } from '../validate.ts';
import type { Lexicon } from './lexicon.ts';

export interface Fault {
  path: Path;
  message: string;
  suggestion: string;
}

/** What reading a fixture's names has found. */
export interface Findings {
  faults: Fault[];
  /** Words that only play can judge, and that look like slips. */
  doubts: Fault[];
}

/** Gives the clean form of a value that the schema has passed. */
export type Resolve<T = never> = (value: T, path: Path, findings: Findings) => unknown;

const MOST_LISTED = 15;

export function unknownName({ kind, ids }: Lexicon, written: string, path: Path): Fault {
  const match = nearest(slug(written), ids);
  const advice = ids.size > MOST_LISTED ? `Use the id or the name of a ${kind}.` : oneOf([...ids]);
  const suggestion = match === undefined ? advice : `Did you mean "${match}"?`;
  return { path, message: `There is no ${kind} "${written.slice(0, 80)}".`, suggestion };
}

export function nameIn(lexicon: Lexicon): Resolve<string | null> {
  return (written, path, { faults }) => {
    const id = written === null ? null : lexicon.find(written);
    if (id === undefined && faults.length < MOST_PROBLEMS) faults.push(unknownName(lexicon, String(written), path));
    return id ?? written;
  };
}

export const asWritten: Resolve<unknown> = (value) => value;

export function listOf(item: Resolve): Resolve<never[]> {
  return (items, path, findings) => items.map((each, index) => item(each, [...path, index], findings));
}

/** A map whose keys are resolved too. `valueFor` is given the clean key. */
export function mapOf(key: Resolve<string>, valueFor: (key: string) => Resolve = () => asWritten): Resolve<object> {
  return (map, path, findings) => {
    const clean = new Map<string, unknown>();
    for (const [written, value] of Object.entries(map)) {
      const at = [...path, written];
      const { length } = findings.faults;
      const id = String(key(written, at, findings));
      if (clean.has(id))
        findings.faults.push({ path: at, message: `"${id}" is given twice.`, suggestion: 'Keep one of the two.' });
      clean.set(id, findings.faults.length > length ? value : valueFor(id)(value as never, at, findings));
    }
    return Object.fromEntries(clean);
  };
}

/** An object whose keys the schema has settled. Those not given here are left as written. */
export function shaped(resolvers: Record<string, Resolve>): Resolve<object> {
  return mapOf(asWritten, (key) => resolvers[key] ?? asWritten);
}
