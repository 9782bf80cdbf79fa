import type { ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_ROOT, listFiles } from '../files.ts';
import { startProgress } from '../progress.ts';

/** What a build has just done: taken a step to start, compiled a module, begun a page, or taken a step towards the search index. */
export type Stage = 'start' | 'module' | 'page' | 'index';

function countFiles(folder: string, pattern: RegExp): number {
  return listFiles(join(PACKAGE_ROOT, folder)).filter((file) => pattern.test(file)).length;
}

/** A bar in hundredths. Astro gives no totals in advance, so each stage's size is estimated from the files. */
export function showBuildProgress(): { follow(astro: ChildProcess): void; stop(): void } {
  const [audits, engine] = [countFiles('audits', /\.mdx$/), countFiles('engine', /\.ts$/)];
  const modules = audits + engine + countFiles('site/src', /./);
  const stages: Record<Stage, { from: number; to: number; size: number; note: string }> = {
    start: { from: 0, to: 12, size: 2, note: 'reading the audits' },
    module: { from: 12, to: 55, size: modules, note: 'compiling' },
    page: { from: 55, to: 95, size: audits + engine, note: 'writing pages' },
    index: { from: 95, to: 100, size: 3, note: 'indexing for search' },
  };
  const counts: Record<Stage, number> = { start: 0, module: 0, page: 0, index: 0 };
  const progress = startProgress('Building', 100);
  progress.note(stages.start.note);
  let shown = 0;
  const step = (stage: Stage): void => {
    const { from, to, size, note } = stages[stage];
    const reached = Math.floor(from + (to - from) * Math.min(1, ++counts[stage] / size));
    // Vite is configured again for the browser's bundle.
    if (reached < shown) return;
    progress.note(note);
    progress.advance(reached - shown);
    shown = reached;
  };
  return { follow: (astro) => void astro.on('message', step), stop: () => progress.stop() };
}
