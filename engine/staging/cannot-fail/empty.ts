import type { Finding, Judged } from './finding.ts';
import { seatExpectations } from './finding.ts';

/** An empty `hand` or `winners` says that there is none. These check only what they list. */
const TOPS = ['treachery-deck', 'spice-deck', 'traitor-deck-bottom'];
const OF_TABLE = [...TOPS, 'spice', 'sizes', 'packs', 'logged', 'not-logged', 'battle', 'question'];
const OF_SEAT = ['forces', 'packs', 'can', 'cannot', 'hears', 'hears-not', 'sees'];

function isEmpty(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return typeof value === 'object' && value !== null && Object.keys(value).length === 0;
}

function advice(key: string): string {
  if (TOPS.includes(key))
    return `List its cards. For an empty deck, write "sizes: { ${key.replace('-bottom', '')}: 0 }".`;
  if (key === 'battle') return 'Give its "winner", "by" or "totals".';
  if (key === 'forces' || key === 'spice') return 'Name each place, with 0 for none: "{ carthag: 0 }".';
  return 'It checks only what it names. Name something, or remove it.';
}

export function emptyParts({ step }: Pick<Judged, 'step'>): Finding[] {
  const { expect } = step;
  const parts: [string[], unknown][] = [
    [[], expect],
    [['battle', 'totals'], expect?.battle?.totals],
    ...OF_TABLE.map((key): [string[], unknown] => [[key], expect?.[key]]),
    ...seatExpectations(step).flatMap(([seat, expected]): [string[], unknown][] => [
      [[seat], expected],
      ...OF_SEAT.map((key): [string[], unknown] => [[seat, key], expected[key as keyof typeof expected]]),
      [[seat, 'hears'], expected.hears?.find(isEmpty)],
      [[seat, 'hears-not'], expected['hears-not']?.find(isEmpty)],
    ]),
  ];
  return parts.flatMap(([keys, value]) => {
    const key = keys.at(-1) ?? 'expect';
    const message = `An empty "${key}" states nothing.`;
    return isEmpty(value) ? { path: ['expect', ...keys], message, suggestion: advice(key) } : [];
  });
}
