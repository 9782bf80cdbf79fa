import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Project } from '../../catalog/project.ts';
import type { Progress } from '../../progress.ts';
import { indent, paint } from '../../terminal.ts';
import type { Freshness } from '../freshness.ts';
import { writeResult, type Counts } from '../results.ts';
import { HARNESS, PROJECT_CODE, PROJECT_TESTS } from './inputs.ts';
import { runTestFiles, type FileRun } from './run.ts';
import { runnerOf } from './runner.ts';

/** Runs another project's test files, and stores their results. */
export async function runTheirTests(
  project: Project,
  freshness: Freshness,
  files: readonly string[],
  progress: Progress,
): Promise<Counts> {
  const { root } = project;
  // The code is hashed now, so that a file edited during the run leaves its results stale.
  freshness.stamp([...files, PROJECT_CODE, PROJECT_TESTS]);
  const counts = { passed: 0, failed: 0, skipped: 0 };
  const remarks: string[] = [];
  const onFile = (file: string, { error, tests, loaded }: FileRun): void => {
    const used = loaded.filter((each) => statSync(join(root, each), { throwIfNoEntry: false })?.isFile());
    const inputs = freshness.stamp([file, ...used.sort(), PROJECT_CODE, HARNESS]);
    writeResult(root, file, { runner: runnerOf(project, file), inputs, error, partial: false, tests });
    for (const { name, line, outcome, message, claims } of tests) {
      counts[outcome === 'not-run' ? 'skipped' : outcome] += 1;
      const heading = `${file}:${line}: ${name}`;
      if (outcome === 'failed') remarks.push(`${paint('red', heading)}\n${indent(message ?? '', 2)}`);
      else if (outcome === 'not-run' && claims) remarks.push(`${heading}\n  ${message}`);
    }
    if (error !== null) {
      counts.failed += 1;
      remarks.push(`${paint('red', file)}\n${indent(error, 2)}`);
    }
    progress.advance();
  };
  await runTestFiles(project, files, { onFile });
  progress.stop();
  for (const remark of remarks) console.error(`\n${remark}`);
  return counts;
}
