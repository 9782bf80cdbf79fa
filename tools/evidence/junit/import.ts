import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { claimsInTitle } from '../../anchors/titles.ts';
import { OTHER_LANGUAGE } from '../../catalog/ids.ts';
import type { Project } from '../../catalog/project.ts';
import { readText, relativePath } from '../../files.ts';
import { PROJECT_CODE, PROJECT_TESTS, filesOf, filesWithClaims } from '../foreign/inputs.ts';
import type { Freshness } from '../freshness.ts';
import { JUnitError, parseJUnit, type Case } from './parse.ts';
import { isDeclaredBy, mayBeNamed, pythonFileOf } from './same-test.ts';
import { readImported, writeImported, type Imported } from './store.ts';

/** Files that are copied or checked out together are dated in no order. */
const SAME_TIME_MS = 2000;

function testsOf({ root, code, files }: Project, path: string, cases: readonly Case[]): Imported['tests'] {
  const declared = code.flatMap(({ tests }) => tests);
  const tagged = declared.filter(({ file }) => OTHER_LANGUAGE.test(file));
  const python = files.filter((file) => file.endsWith('.py'));
  return cases.flatMap((test) => {
    const module = pythonFileOf(test, python);
    const titles = [...test.suites, test.className, test.name];
    const own = tagged.filter((each) => isDeclaredBy(each, test, module));
    const named = [...titles, ...test.rules.map((id) => `@rule ${id}`)].flatMap(claimsInTitle);
    const claims = [...new Set([...named, ...own.flatMap((each) => each.claims)])];
    if (claims.length === 0) return [];
    // Many runners repeat a title in the next, and Node calls every class "test".
    const isRepeated = (title: string, index: number): boolean =>
      titles.slice(index + 1).some((next) => next.includes(title));
    const name = titles.filter((title, index) => !isRepeated(title, index) && title !== 'test').join(' > ');
    const place =
      own.at(-1) ?? declared.findLast((each) => claims.includes(each.claims[0]) && mayBeNamed(each.name, name));
    const file = test.file ? relativePath(root, resolve(root, test.file)) : module;
    const { outcome, message } = test;
    const fallback = file && files.includes(file) ? file : path;
    return { file: place?.file ?? fallback, line: place?.line ?? 1, name, outcome, message, claims };
  });
}

function readReport(project: Project, freshness: Freshness, given: string, earlier: readonly Imported[]): Imported {
  const { root, files } = project;
  const found = [resolve(given), resolve(root, given)].find((each) => existsSync(each) && statSync(each).isFile());
  if (!found) throw new JUnitError(`There is no file "${given}".`);
  const path = relativePath(root, realpathSync(found));
  const tests = testsOf(project, path, parseJUnit(given, readText(found)));
  const writtenAt = statSync(found).mtimeMs;
  const same = earlier.find((each) => each.path === path && each.writtenAt === writtenAt);
  if (same) return { ...same, tests };
  const groups = [PROJECT_CODE, PROJECT_TESTS];
  const grouped = groups.flatMap((group) => filesOf(group, files));
  const others = filesWithClaims(project.code).filter((file) => !grouped.includes(file));
  const newer = [...grouped, ...others].find((file) => statSync(join(root, file)).mtimeMs > writtenAt + SAME_TIME_MS);
  // What a newer file held when the tests ran is unknown, so no hash of it can match.
  return { path, writtenAt, inputs: newer ? { [newer]: 'unknown' } : freshness.stamp([...groups, ...others]), tests };
}

/** Stores what these files say. All are read before any is stored. */
export function importJUnit(project: Project, freshness: Freshness, paths: readonly string[]): Imported[] {
  const earlier = readImported(project.root);
  const read = paths.map((path) => readReport(project, freshness, path, earlier));
  const reports = [...new Map(read.map((report) => [report.path, report])).values()];
  const names = new Set(reports.flatMap(({ tests }) => tests.map(({ name }) => name)));
  const isGone = ({ path, inputs }: Imported): boolean =>
    reports.some((report) => report.path === path) ||
    (!!freshness.changed(inputs) && !existsSync(join(project.root, path)));
  const kept = earlier
    .filter((report) => !isGone(report))
    .map((report) => ({ ...report, tests: report.tests.filter(({ name }) => !names.has(name)) }));
  writeImported(project.root, [...kept, ...reports]);
  return reports;
}
