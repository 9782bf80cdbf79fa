/** Where two JSON values first part, and what each holds there. */
export interface Difference {
  path: string[];
  one: unknown;
  other: unknown;
}

type Json = Record<string, unknown>;

function within(key: string, one: Json, other: Json): Difference | undefined {
  const found = difference(one[key], other[key]);
  found?.path.unshift(key);
  return found;
}

/** A key that holds `undefined` counts as absent, as it does once written out. */
export function difference(one: unknown, other: unknown): Difference | undefined {
  if (one === other) return undefined;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return { path: [], one, other };
  if (Array.isArray(one) && Array.isArray(other)) {
    for (let index = 0; index < Math.max(one.length, other.length); index++) {
      const found = difference(one[index], other[index]);
      if (found) return { ...found, path: [String(index), ...found.path] };
    }
    return undefined;
  }
  if (one.constructor !== other.constructor) return { path: [], one, other };
  for (const key in one) {
    const found = within(key, one as Json, other as Json);
    if (found) return found;
  }
  for (const key in other) {
    if (!(key in one) && (other as Json)[key] !== undefined) return within(key, one as Json, other as Json);
  }
  return undefined;
}

const SHOWN_LENGTH = 160;

function brief(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;
}

export function describeDifference({ path, one, other }: Difference): string {
  return `${path.length > 0 ? `${path.join('.')}: ` : ''}${brief(one)} against ${brief(other)}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
