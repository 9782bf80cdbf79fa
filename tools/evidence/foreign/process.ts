import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { PACKAGE_ROOT, readText } from '../../files.ts';
import { HITS } from '../hits.ts';

/** The scripts that run in the tests' processes. */
export const CHILD_HOME = join(PACKAGE_ROOT, 'tools/evidence/foreign/child');

const KEPT_OUTPUT = 2000;

export interface Job {
  root: string;
  files: readonly string[];
  /** What to load in place of each of these files. */
  texts: Record<string, string>;
  /** The files that hold anchors. */
  anchored: string[];
  env: Record<string, string>;
  timeoutMs: number;
}

export interface Ended<Message> {
  messages: Message[];
  loaded: string[];
  timedOut: boolean;
  /** How it ended, with the last of what it wrote to stderr. */
  obituary: string;
  exitCode: number | null;
}

/** Runs Node in the project's folder, and gathers what the scripts under child/ tell of it. */
export async function runProcess<Message>(args: readonly string[], job: Job, extra = {}): Promise<Ended<Message>> {
  const scratch = mkdtempSync(join(tmpdir(), 'dune-audit-run-'));
  const [path, out] = [join(scratch, 'job.json'), join(scratch, 'told.jsonl')];
  try {
    writeFileSync(path, JSON.stringify({ ...job, ...extra, out, home: CHILD_HOME, hits: HITS }));
    writeFileSync(out, '');
    // A runner that started this command must not take these tests for its own.
    const inherited = Object.entries(process.env).filter(([name]) => !/^(NODE_TEST_|VITEST|DUNE_AUDIT_INS)/.test(name));
    const env = { ...Object.fromEntries(inherited), ...job.env, DUNE_AUDIT_JOB: path };
    const child = spawn(process.execPath, args, { cwd: job.root, env, stdio: ['ignore', 'ignore', 'pipe'] });
    let [stderr, timedOut] = ['', false];
    child.stderr.on('data', (chunk) => (stderr = `${stderr}${chunk}`.slice(-KEPT_OUTPUT)));
    const timer = setTimeout(() => (timedOut = child.kill('SIGKILL')), job.timeoutMs);
    await new Promise((resolve, reject) => {
      // A process that a test left behind may hold the pipe open.
      child.on('exit', () => setTimeout(() => child.stderr.destroy(), 200).unref());
      child.on('close', resolve).on('error', reject);
    }).finally(() => clearTimeout(timer));
    const how = timedOut
      ? `did not end within ${Math.round(job.timeoutMs / 1000)} s`
      : `ended early, with ${child.signalCode ?? `exit code ${child.exitCode}`}`;
    const lines = readText(out).split('\n').slice(0, -1);
    const told = lines.map((line) => JSON.parse(line) as { type: string; file: string });
    return {
      messages: told.filter(({ type }) => type !== 'loaded') as Message[],
      loaded: [...new Set(told.flatMap(({ type, file }) => (type === 'loaded' ? file : [])))],
      timedOut,
      obituary: `The tests' process ${how}.\n${stripVTControlCharacters(stderr)}`.trim(),
      exitCode: child.exitCode,
    };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
