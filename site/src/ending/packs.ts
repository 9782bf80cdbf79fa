/// <reference types="vite/client" />
import type { PackEnding, Ruleset } from '../../../engine/core.ts';

const FILES = import.meta.glob<PackEnding>('../../../engine/{factions,modules}/*/ending.ts', { import: 'ending' });

/** Fetches what the packs in play say of an ending. A pack's folder bears its id. */
export function fetchEndings({ factions, modules }: Ruleset): Promise<PackEnding[]> {
  const inPlay: readonly (string | undefined)[] = [...factions, ...modules];
  return Promise.all(
    Object.entries(FILES).flatMap(([path, load]) => (inPlay.includes(path.split('/').at(-2)) ? load() : [])),
  );
}
