// A position comes from a link or from typed text, and its packs may hold anything, so it is read with care.

export type Path = readonly string[];

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => (isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined), root);
}

export function numberAt(root: unknown, path: Path): number | undefined {
  const value = valueAt(root, path);
  return typeof value === 'number' ? value : undefined;
}

export function textAt(root: unknown, path: Path): string | undefined {
  const value = valueAt(root, path);
  return typeof value === 'string' ? value : undefined;
}

export function listAt(root: unknown, path: Path): string[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
}

function replaced(root: unknown, [key, ...rest]: Path, value: unknown): Record<string, unknown> | undefined {
  const inner = rest.length > 0 ? replaced(valueAt(root, [key]), rest, value) : value;
  const entries = Object.entries({ ...(isRecord(root) ? root : {}), [key]: inner });
  const kept = entries.filter(([, each]) => each !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** A copy with one value changed. `undefined` takes it out, along with any map that this leaves empty. */
export function withValue<T extends object>(root: T, path: Path, value: unknown): T {
  return (replaced(root, path, value) ?? {}) as T;
}

export function toggled<Id>(list: readonly Id[], item: Id): Id[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

export function unlessEmpty<T>(list: readonly T[]): readonly T[] | undefined {
  return list.length > 0 ? list : undefined;
}
