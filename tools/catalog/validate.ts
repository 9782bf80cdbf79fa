import * as z from 'zod';
import type { Problem } from '../report/types.ts';
import { datesIn } from './dates.ts';
import { child, keysOf, optionsOf, respell, shapeOf, type Shape } from './respell.ts';
import { fold } from './spelling.ts';
import { nearest, oneOf, suggest } from './suggest.ts';

export type Path = readonly PropertyKey[];
type Issue = z.core.$ZodIssue;

/** Something that an author wrote. */
export interface Written {
  file: string;
  /** What to call the whole of it in a message. */
  name: string;
  code: string;
  data: unknown;
  lineOf(path: Path): number;
}

interface Wording {
  path: Path;
  message: string;
  suggestion: string;
}

/** Of one file; any more would only bury the first. */
export const MOST_PROBLEMS = 50;

const TYPE_WORDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of keys',
  record: 'a set of keys',
};

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<PropertyKey, unknown> | undefined)?.[key], data);
}

function show(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : 'a list';
  return typeof value === 'object' ? 'a set of keys' : JSON.stringify(value).slice(0, 80);
}

/** Of a union's alternatives, the complaints of the one that the author was evidently writing. */
function flatten(issue: Issue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const meant = issue.errors.filter((issues) =>
    issues.some(({ code, path }) => path.length > 0 || code !== 'invalid_type'),
  );
  if (meant.length !== 1) return [issue];
  return meant[0].flatMap((inner) => flatten({ ...inner, path: [...issue.path, ...inner.path] }));
}

function expectation(issue: Issue): string {
  switch (issue.code) {
    case 'invalid_type':
      return TYPE_WORDS[issue.expected] ?? issue.expected;
    case 'invalid_value':
      return issue.values.length === 1 ? show(issue.values[0]) : `one of ${issue.values.join(', ')}`;
    case 'invalid_union':
      return [...new Set(issue.errors.map(([first]) => expectation(first)))].join(', or ');
    case 'too_small':
      return issue.origin === 'string'
        ? 'some text'
        : `at least ${issue.minimum}${issue.origin === 'array' ? ' listed' : ''}`;
    case 'too_big':
      return `at most ${issue.maximum}${issue.origin === 'array' ? ' listed' : ''}`;
    default:
      return issue.message.replace(/^expected /, '');
  }
}

function reword(issue: Issue, root: Shape, { data, name }: Written): Wording[] {
  const shapeAt = (path: Path): Shape | undefined => path.reduce<Shape | undefined>(child, root);
  const where = (path: Path): string => (path.length === 0 ? name : `"${z.core.toDotPath([...path])}"`);
  const unknownKey = (parent: Path, key: string): Wording => {
    const keys = keysOf(shapeAt(parent));
    const message = `Unknown key "${key}" in ${where(parent)}.`;
    const twin = keys.find((each) => fold(each) === fold(key));
    if (twin)
      return { path: [...parent, key], message: `"${twin}" is given twice.`, suggestion: 'Keep one of the two.' };
    return {
      path: [...parent, key],
      message,
      suggestion: suggest(key, keys, keys.length ? oneOf(keys) : 'Remove it.'),
    };
  };
  const { path } = issue;
  // Where any other key names a seat, a misspelt key is first met as a badly written seat.
  for (const [index, key] of path.entries()) {
    const keys = keysOf(shapeAt(path.slice(0, index)));
    if (typeof key === 'string' && !keys.includes(key) && nearest(key, keys))
      return [unknownKey(path.slice(0, index), key)];
  }
  if (issue.code === 'unrecognized_keys') return issue.keys.slice(0, MOST_PROBLEMS).map((key) => unknownKey(path, key));
  const found = valueAt(data, path);
  const expected = expectation(issue);
  const advice = shapeAt(path)?.description;
  if (found === undefined && path.length > 0) {
    const message = `"${String(path.at(-1))}" is missing from ${where(path.slice(0, -1))}.`;
    return [{ path, message, suggestion: `Add it, as ${expected}. ${advice ?? ''}`.trim() }];
  }
  const isDate = optionsOf(shapeAt(path)).some(({ spelling }) => spelling === 'date');
  const dates = isDate ? datesIn(String(found)) : [];
  if (dates.length > 1) {
    const message = `In ${where(path)}: ${show(found)} could be either of two dates.`;
    return [{ path, message, suggestion: `Write ${dates.join(' or ')}.` }];
  }
  const values = issue.code === 'invalid_value' ? issue.values.map(String) : [];
  const suggestion = suggest(String(found), values, `Write ${expected}. ${advice ?? ''}`.trim());
  return [{ path, message: `In ${where(path)}: expected ${expected}, found ${show(found)}.`, suggestion }];
}

/** The parsed value, or undefined after adding what is wrong to `problems` in an author's words. */
export function validate<T>(schema: z.ZodType<T>, written: Written, problems: Problem[]): T | undefined {
  const data = respell(schema, written.data);
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues.slice(0, MOST_PROBLEMS).flatMap(flatten);
  const wordings = issues.flatMap((issue) => reword(issue, shapeOf(schema), { ...written, data }));
  for (const { path, message, suggestion } of new Map(wordings.map((each) => [each.message, each])).values()) {
    problems.push({ file: written.file, line: written.lineOf(path), code: written.code, message, suggestion });
  }
  return undefined;
}
