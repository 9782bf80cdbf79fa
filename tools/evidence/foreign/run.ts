// Runs a project's ordinary tests under its own runners, in other processes.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { SCRIPT_FILE } from '../../catalog/ids.ts';
import type { Project } from '../../catalog/project.ts';
import { readText } from '../../files.ts';
import { addProbes } from '../probe.ts';
import { runNodeTest } from './node-test.ts';
import type { FileRun } from './outcome.ts';
import type { Job } from './process.ts';
import { runnerOf } from './runner.ts';
import { runTheirVitest } from './vitest.ts';

export type { FileRun };

const TEN_MINUTES = 600_000;

export interface RunOptions {
  /** By file, the text to run in its place. */
  replace?: Record<string, string>;
  /** Without the probe, no test is seen to enter an anchor. */
  probe?: boolean;
  env?: Record<string, string>;
  /** For each process. */
  timeoutMs?: number;
  onFile?(file: string, run: FileRun): void;
}

const probedSources = new WeakMap<Project, Record<string, string>>();

function withProbes(project: Project, anchored: string[], replace: Record<string, string>): Record<string, string> {
  const probe = (files: string[], read: (file: string) => string): Record<string, string> =>
    Object.fromEntries(
      files.map((file) => [file, SCRIPT_FILE.test(file) ? addProbes(file, read(file)).toString() : read(file)]),
    );
  const sources = probedSources.get(project) ?? probe(anchored, (file) => readText(join(project.root, file)));
  probedSources.set(project, sources);
  return { ...sources, ...probe(Object.keys(replace), (file) => replace[file]) };
}

/** It stores no result, and changes none of the project's files. */
export async function runTestFiles(
  project: Project,
  files: readonly string[],
  { replace = {}, probe = true, env = {}, timeoutMs = TEN_MINUTES, onFile }: RunOptions = {},
): Promise<Map<string, FileRun>> {
  const anchored = project.code.flatMap(({ file, anchors }) =>
    anchors.length > 0 && SCRIPT_FILE.test(file) ? file : [],
  );
  const texts = probe ? withProbes(project, anchored, replace) : replace;
  const job: Job = { root: project.root, files, texts, anchored, env, timeoutMs };
  const runs = new Map<string, FileRun>();
  const note = (file: string, run: FileRun): void => {
    runs.set(file, run);
    onFile?.(file, run);
  };
  const queue = files.filter((file) => runnerOf(project, file) === 'node');
  const others = files.filter((file) => !queue.includes(file));
  const work = async (): Promise<void> => {
    for (let file = queue.shift(); file; file = queue.shift()) note(file, await runNodeTest(project, file, job));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (others.length > 0)
    for (const [file, run] of await runTheirVitest(project, { ...job, files: others })) note(file, run);
  return runs;
}
