import type { Project } from '../catalog/project.ts';
import { suggest } from '../catalog/suggest.ts';
import type { Freshness } from '../evidence/freshness.ts';
import { importJUnit } from '../evidence/junit/import.ts';
import { JUnitError } from '../evidence/junit/parse.ts';
import type { Imported } from '../evidence/junit/store.ts';
import { counted, indent } from '../terminal.ts';
import { UsageError } from './options.ts';

function findingsIn({ claimsByName }: Project, freshness: Freshness, { path, inputs, tests }: Imported): string[] {
  if (tests.length === 0) return [`${path}: No test in it names a claim.\n  Put @rule ID in a test's title.`];
  const changed = freshness.changed(inputs);
  const unknown = [...new Set(tests.flatMap(({ claims }) => claims))].filter((id) => !claimsByName.has(id));
  return [
    ...(changed
      ? [`${path}: ${changed} has changed since it was written, so it is stale.\n  Run the tests again.`]
      : []),
    ...unknown.map(
      (id) => `${path}: There is no claim "${id}".\n  ${suggest(id, claimsByName.keys(), 'State it in an audit.')}`,
    ),
    ...tests
      .filter(({ outcome }) => outcome === 'failed')
      .map(
        ({ file, line, name, message }) =>
          `${file === path ? path : `${file}:${line}`}: ${name}\n${indent(message ?? '', 2)}`,
      ),
  ];
}

/** `test --junit`. */
export function takeJUnit(project: Project, freshness: Freshness, paths: readonly string[]): void {
  let reports: Imported[];
  try {
    reports = importJUnit(project, freshness, paths);
  } catch (error) {
    throw error instanceof JUnitError ? new UsageError(error.message) : error;
  }
  const findings = reports.flatMap((report) => findingsIn(project, freshness, report));
  for (const finding of findings) console.error(`${finding}\n`);
  const outcomes = reports.flatMap(({ tests }) => tests.map(({ outcome }) => outcome));
  const count = (outcome: string): number => outcomes.filter((each) => each === outcome).length;
  console.log(`Read ${counted(outcomes.length, 'test')} with claims from ${counted(reports.length, 'file')}.`);
  console.log(`${count('passed')} passed, ${count('failed')} failed`);
  process.exitCode = findings.length > 0 ? 1 : 0;
}
