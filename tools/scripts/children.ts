import { spawn, type ChildProcess, type StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../files.ts';

export const CLI = join(PACKAGE_ROOT, 'tools/bin.js');
export const LAUNCH = join(PACKAGE_ROOT, 'tools/scripts/launch.js');

/** The child is stopped when this process exits. */
export function startNode(
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
  stdio: StdioOptions = ['ignore', 'inherit', 'inherit'],
  cwd?: string,
): ChildProcess {
  const child = spawn(process.execPath, args, { stdio, cwd, env: { ...process.env, ...env } });
  const end = (): void => void child.kill();
  process.once('exit', end);
  return child.once('exit', () => process.off('exit', end));
}

/** A build makes much short-lived garbage, and a heap that starts large is collected far less often. */
const LARGE_HEAP = ['--min-semi-space-size=32', '--max-semi-space-size=64', '--initial-old-space-size=768'];
/** Astro would take these from the environment, in place of its own values. */
const UNSET = Object.fromEntries(['BASE_URL', 'DEV', 'MODE', 'PROD', 'SSR'].map((name) => [name, undefined]));

/** Builds the site/ of `root`, where Astro also keeps what it compiles. */
export function startAstroBuild(root: string, env: NodeJS.ProcessEnv, flags: readonly string[] = []): ChildProcess {
  const args = [...LARGE_HEAP, ...flags, join(root, 'site/build.js')];
  return startNode(args, { ...UNSET, ...env }, ['pipe', 'pipe', 'pipe', 'ipc'], root);
}

export async function succeeded(child: ChildProcess): Promise<boolean> {
  const [code] = await once(child, 'close');
  return code === 0;
}

export interface Ending {
  ok: boolean;
  output: string;
}

/** Holds back all that a child with piped output prints, until it ends. */
export async function endingOf(child: ChildProcess): Promise<Ending> {
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding('utf8').on('data', (text: string) => (output += text));
  const ok = await succeeded(child);
  return { ok, output: output.trim() };
}
