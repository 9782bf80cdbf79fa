import type { GameRecord } from './game.ts';

export interface PairCount {
  /** Two factions or modules, in alphabetical order. */
  packs: [string, string];
  finished: number;
  /** Games with both that stopped at a fault, whatever caused it. */
  faults: number;
}

export function pairsOf(packs: readonly string[]): [string, string][] {
  const sorted = [...new Set(packs)].sort();
  return sorted.flatMap((one, index) => sorted.slice(index + 1).map((other): [string, string] => [one, other]));
}

export function pairKey(packs: readonly [string, string]): string {
  return packs.toSorted().join(' ');
}

/** Counts games by each two packs that they had. A pair that no game had is left out. */
export class PairTally {
  private readonly byKey = new Map<string, PairCount>();

  add({ match: { ruleset }, fault }: Pick<GameRecord, 'match' | 'fault'>): void {
    for (const packs of pairsOf([...ruleset.factions, ...ruleset.modules])) {
      const count = this.byKey.get(pairKey(packs)) ?? { packs, finished: 0, faults: 0 };
      count[fault ? 'faults' : 'finished']++;
      this.byKey.set(pairKey(packs), count);
    }
  }

  counts(): PairCount[] {
    return [...this.byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, count]) => count);
  }
}
