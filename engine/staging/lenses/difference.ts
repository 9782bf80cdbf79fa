/** Where two JSON values first part, and what each holds there. */
export interface JsonDifference {
  path: string[];
  one: unknown;
  other: unknown;
}

type Json = Record<string, unknown>;

function within(key: string | number, one: unknown, other: unknown): JsonDifference | undefined {
  const found = difference(one, other);
  found?.path.unshift(String(key));
  return found;
}

function amongItems(one: unknown[], other: unknown[]): JsonDifference | undefined {
  const length = Math.max(one.length, other.length);
  for (let index = 0; index < length; index++) {
    const found = one[index] === other[index] ? undefined : within(index, one[index], other[index]);
    if (found) return found;
  }
  return undefined;
}

function amongFields(one: Json, other: Json): JsonDifference | undefined {
  // Counting fields is far quicker than looking each of the other's up.
  let surplus = 0;
  for (const key in one) {
    const mine = one[key];
    const theirs = other[key];
    const found = mine === theirs ? undefined : within(key, mine, theirs);
    if (found) return found;
    if (mine !== undefined) surplus--;
  }
  for (const key in other) if (other[key] !== undefined) surplus++;
  const extra = surplus === 0 ? undefined : Object.keys(other).find((key) => !(key in one) && other[key] !== undefined);
  return extra === undefined ? undefined : { path: [extra], one: undefined, other: other[extra] };
}

/** A key that holds `undefined` counts as absent, as it does once written out. */
export function difference(one: unknown, other: unknown): JsonDifference | undefined {
  if (one === other) return undefined;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return { path: [], one, other };
  if (Array.isArray(one) && Array.isArray(other)) return amongItems(one, other);
  return one.constructor === other.constructor ? amongFields(one as Json, other as Json) : { path: [], one, other };
}

const SHOWN_LENGTH = 160;

function brief(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;
}

export function describeDifference({ path, one, other }: JsonDifference): string {
  return `${path.length > 0 ? `${path.join('.')}: ` : ''}${brief(one)} against ${brief(other)}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
