import { posix } from 'node:path';
import type { DeclaredTest } from '../../anchors/scan.ts';
import type { Case } from './parse.ts';

/** What a title holds in place of a value, and what joins it to its suites'. */
const GAP = /\$\{…\}|%[a-zA-Z#$]|\$[\w.]+| > /;

/** Whether a name in a JUnit file may be that of a test with this title. Runners join and respace titles. */
export function mayBeNamed(title: string, name: string): boolean {
  const fold = (text: string): string => text.replace(/[^\p{L}\d]/gu, '');
  return title.split(GAP).every((part) => fold(name).includes(fold(part)));
}

/** pytest names no file, but a case's class starts with its module: `tests.test_war.TestTies`. */
export function pythonFileOf({ className, name }: Case, files: readonly string[]): string | undefined {
  const parts = (className || name).split('.');
  for (let length = parts.length; length > 0; length--) {
    const path = `${parts.slice(0, length).join('/')}.py`;
    const found = files.includes(path) ? [path] : files.filter((file) => file.endsWith(`/${path}`));
    if (found.length === 1) return found[0];
  }
  return undefined;
}

/** Whether a tagged test function or class in another language is this case, or holds it. */
export function isDeclaredBy(declared: DeclaredTest, test: Case, pythonFile: string | undefined): boolean {
  const { file, name: symbol, isClass, namesakes = [] } = declared;
  if (pythonFile !== undefined && file.endsWith('.py')) {
    if (file !== pythonFile) return false;
    // A module that did not load is reported as one case with no class, in place of all its tests.
    if (test.className === '' && test.outcome !== 'passed') return true;
  }
  const stem = posix.parse(file).name;
  const owners = [test.className, test.file ?? '', ...test.suites].flatMap((each) => each.split(/[./\\$:]/));
  // Go and Rust report a package, and not a file.
  if (!/\.(go|rs)$/.test(file) && !owners.includes(stem)) return false;
  const classes = test.className.split(/[.$+]/);
  if (isClass) return classes.includes(symbol);
  // Any other class may have inherited it, so only one that declares the name for itself is ruled out.
  const isNamesake = namesakes.some((owner) => `.${classes.join('.')}`.endsWith(`.${owner || stem}`));
  return !isNamesake && test.name.replace(/[[(/].*/s, '').replace(/.*::/, '') === symbol;
}
