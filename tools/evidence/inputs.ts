import { join } from 'node:path';
import { FIXTURE_FILE } from '../catalog/ids.ts';
import { PACKAGE_ROOT, relativePath } from '../files.ts';
import { ENGINE_CODE, isOurs } from './freshness.ts';

export const SITE_INPUTS = ['audits', 'docs', 'engine', 'site', 'tools', 'README.md', 'package-lock.json'];
/** The cache file that says what site/dist was built from. */
export const SITE_STAMP = 'site-build.json';

/** The code that plays tests and records their results. */
const HARNESS = ['tools/evidence', 'tools/anchors', 'package-lock.json'];

/** These reach the engine only in their own worker, and leave nothing behind them. */
export const PURE_FOLDERS = ['audits', 'bots', 'engine', 'play', 'table'];

/** What the tests under a path read or bundle without importing it. */
const UNIMPORTED: Record<string, string[]> = {
  'tests/server/': ['tests/server'],
  'tests/table/': ['audits'],
  'tests/tools/manual.test.ts': ['docs', 'engine'],
  'tests/tools/circles.test.ts': ['engine'],
};

export function isBrowserTest(file: string): boolean {
  return file.startsWith('tests/browser/');
}

export function isPureTest(root: string, file: string): boolean {
  return isOurs(root) && PURE_FOLDERS.some((folder) => file.startsWith(`tests/${folder}/`));
}

/**
 * The files and folders that a result depends on, besides the modules that a test imports and the engine's trace.
 * It errs on the wide side, since a test may start a process or a browser, and a false "stale" costs only a rerun.
 */
export function inputsOf(root: string, file: string, topLevel: readonly string[]): string[] {
  const ours = (path: string): string => relativePath(root, join(PACKAGE_ROOT, path));
  const always = [file, ...HARNESS.map(ours)];
  if (FIXTURE_FILE.test(file)) return always;
  if (isBrowserTest(file)) return [...always, ...SITE_INPUTS];
  const unimported = Object.entries(UNIMPORTED).flatMap(([path, inputs]) => (file.startsWith(path) ? inputs : []));
  if (isPureTest(root, file)) return [...always, ...unimported];
  const sources = topLevel.filter((name) => !/^(tests?|audits|docs|LICENSE|.*\.md)$/.test(name));
  return [...always, ...unimported, ...sources.map((name) => (isOurs(root) && name === 'engine' ? ENGINE_CODE : name))];
}
