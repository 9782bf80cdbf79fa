import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SITE_INPUTS, SITE_STAMP } from '../evidence/inputs.ts';
import { PACKAGE_ROOT, cachePath, readCache, writeCache } from '../files.ts';
import { Snapshot, type Stamp } from '../snapshot.ts';
import { counted, formatProblem, paint } from '../terminal.ts';
import { noteBuild, stampSources } from './last-build.ts';

export const CLI = join(PACKAGE_ROOT, 'tools/bin.js');
export const LAUNCH = join(PACKAGE_ROOT, 'tools/scripts/launch.js');
export const DIST = join(PACKAGE_ROOT, 'site/dist');
export const REPORT = 'report.json';

/** A build goes here first, so that the site being served stays whole meanwhile. */
const NEXT_DIST = cachePath(PACKAGE_ROOT, 'next-dist');
const ASTRO = join(PACKAGE_ROOT, 'node_modules/astro/astro.js');

export function announce(step: string): void {
  console.log(paint('bold', `▸ ${step}`));
}

export function stop(message: string, code = 1): never {
  console.error(paint('red', message));
  process.exit(code);
}

export function portSetting(): number {
  const text = process.env.PORT || '4321';
  if (!/^\d+$/.test(text) || Number(text) > 65535) stop(`PORT must be a number up to 65535, not "${text}".`, 2);
  return Number(text);
}

/** The child is stopped when this process exits. */
export function startNode(args: readonly string[], env: NodeJS.ProcessEnv = {}): ChildProcess {
  const child = spawn(process.execPath, args, {
    stdio: ['ignore', 'inherit', 'inherit'],
    env: { ...process.env, ...env },
  });
  const end = (): void => void child.kill();
  process.once('exit', end);
  return child.once('exit', () => process.off('exit', end));
}

export async function succeeded(child: ChildProcess): Promise<boolean> {
  const [code] = await once(child, 'close');
  return code === 0;
}

export function startAstro(...args: string[]): ChildProcess {
  const out = args[0] === 'build' ? { DUNE_AUDIT_OUT_DIR: NEXT_DIST } : {};
  const env = { ASTRO_TELEMETRY_DISABLED: '1', DUNE_AUDIT_REPORT: cachePath(PACKAGE_ROOT, REPORT) };
  return startNode([ASTRO, ...args, '--root', 'site'], { ...env, ...out });
}

/** A failing test does not stop what follows: the site shows it. */
export async function runEvidence(only?: 'fixtures'): Promise<void> {
  announce(`Running the ${only ?? 'evidence'}`);
  if (!(await succeeded(startNode([CLI, 'test', ...(only ? ['audits'] : [])]))))
    console.log(paint('yellow', 'Some tests failed; the site will show which.'));
}

export async function runProof(): Promise<void> {
  announce('Proving the claims');
  if (!(await succeeded(startNode([CLI, 'prove', '--quiet']))))
    console.log(paint('yellow', 'The proof did not finish; the site will show it as not run.'));
}

/** It installs no browser, and a step that cannot be entered does not stop what follows. */
export async function runPlayerControls(): Promise<void> {
  announce('Entering the fixtures at the table');
  if (!(await succeeded(startNode([CLI, 'controls']))))
    console.log(paint('yellow', 'Not every fixture was entered; the site will show which.'));
}

/** Builds site/dist from the stored results, unless it was built from these very inputs. */
export async function buildSite(): Promise<boolean> {
  announce('Building the site');
  const sources = new Snapshot(PACKAGE_ROOT).stamp(SITE_INPUTS);
  const withTests = stampSources(PACKAGE_ROOT);
  const { buildReport } = await import('../report/build.ts');
  const report = await buildReport(PACKAGE_ROOT);
  writeCache(PACKAGE_ROOT, REPORT, report);
  if (report.problems.length > 0) {
    for (const problem of report.problems.slice(0, 5)) console.log(formatProblem(problem));
    console.log(paint('yellow', `${counted(report.problems.length, 'problem')} in all: see "npx dune-audit check".`));
  }
  const stamp = (): Stamp => ({ ...sources, ...new Snapshot(PACKAGE_ROOT).stamp([`.cache/${REPORT}`, 'site/dist']) });
  const base = process.env.DUNE_AUDIT_BASE ?? '/';
  const last = readCache<unknown>(PACKAGE_ROOT, SITE_STAMP);
  if (existsSync(DIST) && JSON.stringify(last) === JSON.stringify({ base, stamp: stamp() })) {
    console.log('Nothing has changed since the last build.');
    noteBuild(PACKAGE_ROOT, base, withTests);
    return true;
  }
  if (!(await succeeded(startAstro('build')))) return false;
  rmSync(DIST, { recursive: true, force: true });
  renameSync(NEXT_DIST, DIST);
  writeCache(PACKAGE_ROOT, SITE_STAMP, { base, stamp: stamp() });
  noteBuild(PACKAGE_ROOT, base, withTests);
  return true;
}
