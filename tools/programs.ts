// Finding and installing the programs that the tests drive.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** A program's path: the one that `setting` names, else the first of `commands` on PATH, else the first of `places`. */
export function findProgram(
  env: NodeJS.ProcessEnv,
  setting: string,
  commands: readonly string[],
  places: readonly string[],
): string | undefined {
  const named = env[setting];
  if (named && !isFile(named)) throw new Error(`${setting} is "${named}", but there is no such file.`);
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return named || [...onPath, ...places].find(isFile);
}

export function succeeds(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { env, stdio: ['ignore', 'inherit', 'inherit'], timeout: 600_000 }).status === 0;
}

/** Installs the first of these Debian packages that can be had. Only root can. */
export function installAny(packages: readonly string[]): void {
  if (process.getuid?.() !== 0 || !succeeds('apt-get', 'update', '-qq')) return;
  packages.some((name) => succeeds('apt-get', 'install', '-y', '-qq', '--no-install-recommends', name));
}
