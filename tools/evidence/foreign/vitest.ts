import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Project } from '../../catalog/project.ts';
import { PACKAGE_ROOT, cachePath } from '../../files.ts';
import { toResult, type FileRun, type Seen } from './outcome.ts';
import { CHILD_HOME, runProcess, type Job } from './process.ts';
import { hasVitestConfig } from './runner.ts';

type Message =
  | { type: 'file'; file: string; error: string | null; tests: Seen[]; imports: string[] }
  | { type: 'done'; found: string[]; error?: string };

/** The folder of the project's Vitest, or else of ours. */
function findVitest(root: string): string {
  const { resolve } = createRequire(join(PACKAGE_ROOT, 'package.json'));
  return dirname(resolve('vitest/package.json', { paths: [root, PACKAGE_ROOT] }));
}

export async function runTheirVitest(project: Project, job: Job): Promise<Map<string, FileRun>> {
  const home = findVitest(project.root);
  const include = job.files.map((file) => file.replace(/[()[\]{}*?!+@|]/g, '\\$&'));
  const defaults = { config: false, globals: true, include, testTimeout: 120_000, hookTimeout: 120_000 };
  const env = { TEST: 'true', VITEST: 'true', NODE_ENV: 'test', NODE_PATH: dirname(home), ...job.env };
  const extra = {
    vitest: join(home, 'dist/node.js'),
    cacheDir: cachePath(project.root, 'vite'),
    options: hasVitestConfig(project) ? {} : defaults,
  };
  const ended = await runProcess<Message>([join(CHILD_HOME, 'vitest-main.js')], { ...job, env }, extra);
  const { messages, timedOut, obituary } = ended;
  const done = messages.find((message) => message.type === 'done');
  const ran = messages.filter((message) => message.type === 'file');
  const imported = new Set([...job.files, ...ran.flatMap(({ imports }) => imports)]);
  // Setup files and data are not told apart by test.
  const common = ended.loaded.filter((file) => !imported.has(file));
  const runOf = (file: string): FileRun => {
    const runs = ran.filter((each) => each.file === file);
    const absence = done?.found.includes(file) === false ? "The project's Vitest configuration leaves it out." : null;
    const lost = runs.length === 0 ? (absence ?? done?.error ?? obituary) : null;
    return {
      error: lost ?? runs.find(({ error }) => error !== null)?.error ?? null,
      timedOut,
      tests: runs.flatMap(({ tests }) => tests.map((seen) => toResult(seen, job))),
      loaded: [...new Set([...runs.flatMap(({ imports }) => imports), ...common])],
    };
  };
  return new Map(job.files.map((file) => [file, runOf(file)]));
}
