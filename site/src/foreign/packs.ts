// In place of designer/packs.ts: no table is chosen here, so the engine is not asked for its factions and modules.
import type { Claim } from '../../../tools/index.ts';
import { capitalised, inWords } from '../lib/words.ts';

export const OFFERED: string[] = [];

export function limitsOf({ mode, needs }: Pick<Claim, 'mode' | 'needs'>): string[] {
  return [...(mode ? [`${capitalised(mode)} only`] : []), ...needs.map((some) => some.map(inWords).join(' or '))];
}
