import { SITE_INPUTS } from '../evidence/inputs.ts';
import { readCache, writeCache } from '../files.ts';
import { Snapshot, type Stamp } from '../snapshot.ts';

const FILE = 'last-build.json';

/** All that a page shows or a status rests on. */
export function stampSources(root: string): Stamp {
  return new Snapshot(root).stamp([...SITE_INPUTS, 'tests']);
}

export function noteBuild(root: string, base: string, sources: Stamp): void {
  writeCache(root, FILE, { base, stamp: { ...sources, ...new Snapshot(root).stamp(['site/dist/index.html']) } });
}

/** Whether site/dist was built from the sources as they are. It reads no audit, so it is quick. */
export function isBuilt(root: string, base: string): boolean {
  const last = readCache<{ base: string; stamp: Stamp }>(root, FILE);
  return last?.base === base && !new Snapshot(root).changed(last.stamp);
}
