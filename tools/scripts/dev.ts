import { fork, type ChildProcess } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { isBrowserTest } from '../evidence/inputs.ts';
import { PACKAGE_ROOT, cachePath } from '../files.ts';
import { watchProject } from '../watch.ts';
import { CLI, announce, portSetting, startAstro, startNode, succeeded } from './steps.ts';

const WATCHED = /^(audits|engine|tests|tools)\//;
/** Code that the reporter has loaded and reads the project with, so that it must start again. */
const PARSERS = /^(tools|engine\/staging)\//;

let reporter: ChildProcess | undefined;
let tests: ChildProcess | undefined;
let updates: Promise<unknown> = Promise.resolve();
let round = 0;

/** Nothing, if it has died. */
function answerOf(child: ChildProcess): Promise<string[]> {
  return new Promise((resolve) => {
    const settle = (answer: unknown): void => {
      child.off('message', settle).off('exit', settle);
      resolve(Array.isArray(answer) ? answer : []);
    };
    child.on('message', settle).on('exit', settle);
  });
}

async function askReporter(saved: readonly string[], mayRetry = true): Promise<string[]> {
  if (!reporter?.connected || saved.some((file) => PARSERS.test(file))) {
    reporter?.kill();
    reporter = fork(join(PACKAGE_ROOT, 'tools/scripts/launch.js'), ['dev-reporter']);
    await answerOf(reporter);
  }
  if (!reporter.connected) return [];
  reporter.send(saved);
  const answer = await answerOf(reporter);
  return reporter.connected || !mayRetry ? answer : askReporter(saved, false);
}

/** Gives the evidence that touches the saved files, whose fixtures it has played. */
function updateReport(saved: readonly string[] = []): Promise<string[]> {
  const update = updates.then(() => askReporter(saved));
  updates = update;
  return update;
}

/** Runs `first`, and then all that is stale. It gives way to the page, and stops at the next save. */
async function runTests(first: readonly string[]): Promise<void> {
  const mine = round;
  for (const paths of first.length > 0 ? [first, []] : [[]]) {
    if (round !== mine) return;
    tests = startNode([CLI, 'test', ...paths]);
    if (tests.pid) setPriority(tests.pid, constants.priority.PRIORITY_LOW);
    await succeeded(tests);
    if (round === mine) await updateReport();
  }
}

async function refresh(files: readonly string[]): Promise<void> {
  const saved = files.filter((file) => WATCHED.test(file));
  if (files.length > 0 && saved.length === 0) return;
  round += 1;
  tests?.kill();
  const start = performance.now();
  const first = await updateReport(saved);
  announce(`Report updated in ${((performance.now() - start) / 1000).toFixed(1)} s; running the rest of the evidence`);
  void runTests(first.filter((file) => !isBrowserTest(file)));
}

/** Gives their address, for the dev server to pass requests on. They run the code as it is now, until a restart. */
async function serveRooms(): Promise<string | undefined> {
  try {
    const { serve } = await import('../server/index.ts');
    return (await serve({ port: 0, database: cachePath(PACKAGE_ROOT, 'dev-rooms.sqlite') })).url;
  } catch (error) {
    console.error(`Rooms are not served: ${(error as Error).message}`);
    return undefined;
  }
}

const port = portSetting();
process.on('exit', () => reporter?.kill());
announce('Reading the audits');
await watchProject(PACKAGE_ROOT, refresh);
process.env.DUNE_AUDIT_DEV_ROOMS = (await serveRooms()) ?? '';
const astro = startAstro('dev', '--host', '127.0.0.1', '--port', String(port));
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => astro.kill(signal));
process.exit((await succeeded(astro)) || astro.killed ? 0 : 1);
