import { EngineError } from '../kernel/index.ts';

/** Takes one copy of an item out of a list. */
export function removeOne<T>(list: T[], item: T): void {
  const index = list.indexOf(item);
  if (index < 0) throw new EngineError(`"${String(item)}" is not where the rules expect it.`);
  list.splice(index, 1);
}

/** A list less one copy of each of `items`. */
export function without<T>(list: readonly T[], items: readonly T[]): T[] {
  const rest = [...list];
  for (const item of items) if (rest.includes(item)) removeOne(rest, item);
  return rest;
}

/** A ring of items, turned until `first` leads. */
export function startingWith<T>(ring: readonly T[], first: T): T[] {
  const start = ring.indexOf(first) + ring.length;
  return ring.map((_item, index) => ring[(start + index) % ring.length]);
}

/** A record less one key. Walking the keys of a record is much slower once any has been deleted from it. */
export function omit<Value>(record: Partial<Record<string, Value>>, key: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([each]) => each !== key)) as Record<string, Value>;
}

export function distinct<T>(list: readonly T[]): T[] {
  return list.filter((item, index) => list.indexOf(item) === index);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, n) => total + n, 0);
}

/** "A", "A and B", "A, B and C". */
export function inWords(items: readonly string[]): string {
  return items.length < 2 ? (items[0] ?? 'nothing') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
