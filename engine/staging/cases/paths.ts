import type { Position } from '../fixture.ts';

export type Path = readonly (string | number)[];
type Branch = Record<string | number, unknown>;

export function valueAt(position: Position, path: Path): unknown {
  return path.reduce<unknown>((value, key) => (value as Branch | undefined)?.[key], position);
}

export function listAt(position: Position, path: Path): string[] {
  return (valueAt(position, path) as string[] | undefined) ?? [];
}

function replaced(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  const inner = rest.length > 0 ? replaced((root as Branch | undefined)?.[key], rest, value) : value;
  if (typeof key === 'number') return Object.assign([...((root as unknown[] | undefined) ?? [])], { [key]: inner });
  const kept = Object.entries({ ...(root as Branch), [key]: inner }).filter(([, each]) => each !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** A copy with one value changed. `undefined` takes it out, along with any map that this leaves empty. */
export function withValue(position: Position, path: Path, value: unknown): Position {
  return replaced(position, path, value) as Position;
}

/** As `withValue`, where an empty list need not be stated. */
export function withList(position: Position, path: Path, list: readonly unknown[]): Position {
  return withValue(position, path, list.length > 0 ? list : undefined);
}
