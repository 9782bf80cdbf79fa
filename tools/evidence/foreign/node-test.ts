// Runs one node:test file in a process of its own, as `node --test` does.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { COMPUTED } from '../../anchors/titled-tests.ts';
import { TEST_FILE } from '../../catalog/ids.ts';
import type { Project } from '../../catalog/project.ts';
import { PACKAGE_ROOT } from '../../files.ts';
import type { TestResult } from '../results.ts';
import { readManifest } from './manifest.ts';
import { toResult, type FileRun, type Seen } from './outcome.ts';
import { CHILD_HOME, runProcess, type Job } from './process.ts';

interface End extends Pick<Seen, 'line' | 'skip' | 'todo' | 'fails'> {
  name: string;
  nesting: number;
  isSuite: boolean;
  failure?: Seen['failure'] & { kind?: string };
}

interface Tally {
  ran: string[];
  assertions: number;
}

type Message =
  | ({ type: 'end' } & End)
  | { type: 'start' | 'plan'; nesting: number }
  | { type: 'note'; message: string }
  | { type: 'tallies'; tallies: Tally[] };

interface Test extends End {
  children: Test[];
  tallies: Tally[];
}

/** A test ends after its subtests, and its notes follow it. */
function treeOf(messages: readonly Message[]): Test[] {
  const tallies = messages.find((message) => message.type === 'tallies')?.tallies ?? [];
  const waiting: Test[] = [];
  let last: Test | undefined;
  for (const message of messages) {
    if (message.type === 'end') {
      const first = waiting.findIndex(({ nesting }) => nesting > message.nesting);
      last = { ...message, children: first < 0 ? [] : waiting.splice(first), tallies: [] };
      waiting.push(last);
    } else if (message.type === 'note') {
      const tally = tallies[Number(/^dune-audit:(\d+)$/.exec(message.message)?.[1])];
      if (tally) last?.tallies.push(tally);
    } else if (message.type !== 'tallies') last = undefined;
  }
  return waiting;
}

function assertionsOf({ tallies, children }: Test): number {
  const own = tallies.map(({ assertions }) => assertions);
  return [...own, ...children.map(assertionsOf)].reduce((sum, each) => sum + each, 0);
}

function flatten(test: Test, around?: Seen): Seen[] {
  const { name, line, skip, fails, children, isSuite, tallies } = test;
  const isPassedOn = test.failure?.kind === 'subtestsFailed' && children.length > 0;
  const seen: Seen = {
    titles: [...(around?.titles ?? []), name],
    line,
    skip: skip || !!around?.skip,
    todo: test.todo || !!around?.todo,
    fails,
    failure: (test.failure?.kind === 'cancelledByParent' && around?.failure) || test.failure || around?.failure,
    ran: [...new Set(tallies.flatMap(({ ran }) => ran))].sort(),
    assertions: assertionsOf(test),
  };
  // A hook that fails, or a suite's own code, fails every test inside.
  const spreads = !isPassedOn && (isSuite || test.failure?.kind === 'hookFailed');
  const inside = children.flatMap((child) => flatten(child, spreads ? seen : { ...seen, failure: around?.failure }));
  return children.length > 0 && (isSuite || isPassedOn) ? inside : [seen, ...inside];
}

/** The flags of the project's own test script that decide how its code loads. */
function flagsOf(root: string): string[] {
  const command = /\b(?:node|tsx)\s[^&|;]*--test\b[^&|;]*/.exec(readManifest(root).script)?.[0] ?? '';
  const valued = [...command.matchAll(/\s(--import|--require|-r|--conditions|--env-file)[= ]["']?([^\s"']+)/g)];
  const plain = command.match(/--(test-force-exit|experimental-(test-module-mocks|vm-modules|sqlite))\b/g) ?? [];
  return [
    ...valued.flatMap(([, flag, value]) => (/^(tsx|ts-node)\b/.test(value) ? [] : [flag, value])),
    ...plain.filter((flag) => process.allowedNodeEnvironmentFlags.has(flag)),
  ];
}

/** Node tells nothing of the tests inside one that it skips, nor of those that `only` leaves out. */
function unreached({ code }: Project, file: string, tests: readonly TestResult[]): TestResult[] {
  return (code.find((each) => each.file === file)?.tests ?? [])
    .filter(({ name }) => name.includes('@rule'))
    .filter(({ name }) => !tests.some((test) => name.split(COMPUTED).every((part) => test.name.includes(part))))
    .map(({ name, line, claims }) => ({ name, line, claims, outcome: 'not-run', message: 'It was skipped.' }));
}

/** Node's lines are those of the code as tsx compiled it. */
function placed({ code }: Project, file: string, seen: Seen): Seen {
  const declared = code.find((each) => each.file === file)?.tests ?? [];
  const named = declared.filter(({ name }) => name === seen.titles.at(-1));
  return named.length === 1 ? { ...seen, line: named[0].line } : seen;
}

export async function runNodeTest(project: Project, file: string, job: Job): Promise<FileRun> {
  const url = (name: string): string => pathToFileURL(join(CHILD_HOME, name)).href;
  const tsx = pathToFileURL(createRequire(join(PACKAGE_ROOT, 'package.json')).resolve('tsx')).href;
  const hasTypeScript = project.files.some((each) => /(?<!\.d|\.config)\.([cm]?ts|[jt]sx)$/.test(each));
  const args = [
    ...['--enable-source-maps', '--import', url('node-setup.js'), ...(hasTypeScript ? ['--import', tsx] : [])],
    ...[...flagsOf(project.root), `--test-reporter=${url('node-reporter.js')}`, join(project.root, file)],
  ];
  const { messages, loaded, timedOut, obituary, exitCode } = await runProcess<Message>(args, { ...job, files: [file] });
  const tests = treeOf(messages)
    .flatMap((test) => flatten(test))
    .map((seen) => toResult(placed(project, file, seen), job));
  const hasTests = project.code.some((each) => each.file === file && each.tests.length > 0);
  const notes = messages.flatMap((message) => (message.type === 'note' ? message.message : []));
  const loose = notes.find((note) => /^(Error|Warning): .*(asynchronous activity|uncaughtException)/s.test(note));
  // A helper imports node:test and starts no test, so it has no summary.
  const isHelper = !TEST_FILE.test(file) && messages.every(({ type }) => type === 'tallies') && !hasTests;
  const isWhole = isHelper || notes.some((note) => note.startsWith('duration_ms'));
  const isExplained = exitCode === 0 || (exitCode === 1 && tests.some(({ outcome }) => outcome === 'failed'));
  const error = loose ?? (isWhole && isExplained ? null : obituary);
  return { error, timedOut, tests: error === null ? [...tests, ...unreached(project, file, tests)] : tests, loaded };
}
