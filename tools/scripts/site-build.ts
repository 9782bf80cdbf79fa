import type { ChildProcess } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT, cachePath, hashOf } from '../files.ts';
import { showBuildProgress } from './build-progress.ts';
import { LAUNCH, endingOf, startAstroBuild, startNode, type Ending } from './children.ts';
import { currentBuild, noteBuild, stampSources } from './last-build.ts';

export const DIST = join(PACKAGE_ROOT, 'site/dist');
export const REPORT = 'report.json';

/** Each build has a folder here, so that the site being served stays whole, even if two builds run at once. */
const DRAFTS = cachePath(PACKAGE_ROOT, 'site-drafts');
const ABANDONED_MS = 3600 * 1000;

export interface BuildOptions {
  /** More evidence is to come, and the pages say so. */
  interim?: boolean;
  /** Shows no progress. */
  quiet?: boolean;
}

function remove(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}

function newDraft(): string {
  mkdirSync(DRAFTS, { recursive: true });
  for (const path of readdirSync(DRAFTS).map((name) => join(DRAFTS, name)))
    if (Date.now() - statSync(path).mtimeMs > ABANDONED_MS) remove(path);
  return mkdtempSync(join(DRAFTS, 'build-'));
}

/** Astro compiles at once, and then waits for the report on its standard input. */
function startCompiling(outDir: string, interim: boolean): { child: ChildProcess; ending: Promise<Ending> } {
  const env = { DUNE_AUDIT_OUT_DIR: outDir, DUNE_AUDIT_REPORT: '-', DUNE_AUDIT_INTERIM: interim ? '1' : '' };
  const child = startAstroBuild(PACKAGE_ROOT, env);
  // If it fails before it reads the report, its own output says why.
  child.stdin?.on('error', () => {});
  return { child, ending: endingOf(child) };
}

/** Brings site/dist up to date with the sources and the stored results. It prints only warnings and errors. */
export async function updateSite({ interim = false, quiet }: BuildOptions): Promise<'built' | 'unchanged' | 'failed'> {
  const base = process.env.DUNE_AUDIT_BASE ?? '/';
  const stamp = stampSources(PACKAGE_ROOT);
  // Tests reach the pages only through the report.
  const last = currentBuild(PACKAGE_ROOT, base, 'tests');
  const draft = newDraft();
  const progress = quiet ? undefined : showBuildProgress();
  const outputs: string[] = [];
  const succeeds = async (ending: Promise<Ending>): Promise<boolean> => {
    const { ok, output } = await ending;
    if (output) outputs.push(output);
    return ok;
  };
  const compile = (): ReturnType<typeof startCompiling> => {
    const started = startCompiling(join(draft, 'next'), interim);
    progress?.follow(started.child);
    return started;
  };
  let astro = last ? undefined : compile();
  try {
    if (!(await succeeds(endingOf(startNode([LAUNCH, 'write-report'], {}, ['ignore', 'pipe', 'pipe'])))))
      return 'failed';
    const text = readFileSync(cachePath(PACKAGE_ROOT, REPORT));
    const report = hashOf(text);
    if (last?.report === report && (interim || !last.interim)) {
      noteBuild(PACKAGE_ROOT, { ...last, stamp });
      return 'unchanged';
    }
    astro ??= compile();
    astro.child.stdin?.end(text);
    if (!(await succeeds(astro.ending))) return 'failed';
    if (existsSync(DIST)) renameSync(DIST, join(draft, 'old'));
    renameSync(join(draft, 'next'), DIST);
    noteBuild(PACKAGE_ROOT, { base, stamp, report, interim });
    return 'built';
  } finally {
    astro?.child.kill();
    await astro?.ending;
    progress?.stop();
    for (const output of outputs) console.error(output);
    remove(draft);
  }
}
