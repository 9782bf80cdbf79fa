import { counted, type Group } from '../board/index.ts';
import { type ForcesSpec } from './fixture.ts';
import { FixtureError, groupOf } from './places.ts';
import type { Check, Subject } from './playthrough.ts';

export function show(value: unknown): string {
  if (value === null || value === undefined) return 'none';
  if (Array.isArray(value)) return value.length === 0 ? 'none' : value.map(show).join(', ');
  if (typeof value !== 'object') return String(value);
  const entries = Object.entries(value).sort(([a], [b]) => a.localeCompare(b));
  return `{ ${entries.map(([key, inner]) => `${key}: ${show(inner)}`).join(', ')} }`;
}

function showGroup({ normal, elite, advisors }: Group & { advisors?: boolean }): string {
  return advisors ? counted(normal, 'advisor') : `${normal}${elite > 0 ? ` + ${elite} starred` : ''}`;
}

/** Collects checks. One whose expected value is undefined was not asked for. */
export class Checklist {
  readonly checks: Check[] = [];

  constructor(private readonly prefix = '') {}

  same(label: string, expected: unknown, actual: unknown, about?: Subject): void {
    if (expected !== undefined) this.add(label, show(expected), show(actual), show(expected) === show(actual), about);
  }

  sameItems(label: string, expected: readonly string[] | undefined, actual: readonly string[]): void {
    this.same(label, expected?.toSorted(), actual.toSorted());
  }

  sameGroup(label: string, expected: ForcesSpec | undefined, actual: Group & { advisors?: boolean }): void {
    if (expected !== undefined) this.same(label, showGroup(groupOf(expected)), showGroup(actual));
  }

  add(label: string, expected: string, actual: string, passed: boolean, about?: Subject): void {
    this.checks.push({ label: `${this.prefix}${label}`, expected, actual, passed, ...(about && { about }) });
  }

  slices(expected: Record<string, unknown> = {}, actual: Record<string, unknown>, zone: string, seat?: string): void {
    for (const [id, value] of Object.entries(expected)) {
      if (!(id in actual)) throw new FixtureError(`No pack in play keeps "${id}" there.`);
      this.same(id, value, actual[id], { path: `${zone}.packs.${id}`, seat });
    }
  }
}
