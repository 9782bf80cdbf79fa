import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../commands/options.ts';

function git(cwd: string, args: readonly string[], failure: string, env: NodeJS.ProcessEnv = {}): string {
  const options = { cwd, env: { ...process.env, ...env }, encoding: 'utf8', maxBuffer: Infinity } as const;
  const { error, status, stdout, stderr } = spawnSync('git', args, options);
  if (error) throw new UsageError(`git could not be run: ${error.message}`);
  if (status !== 0) throw new UsageError(`${failure}\n${stderr}`.trim());
  return stdout.replace(/\n$/, '');
}

/** Where this line of work left `name`, so that what has since landed there is not counted as ours. */
export function findBase(root: string, name: string): string {
  git(root, ['rev-parse', '--git-dir'], `${root} is not in a git repository, so there is nothing to compare with.`);
  const verify = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`];
  const commit = git(root, verify, `There is no commit or branch "${name}".`);
  return git(root, ['merge-base', commit, 'HEAD'], `"${name}" shares no history with HEAD. Is the clone shallow?`);
}

/** Committed or not, new files included. */
export function changedFiles(root: string, commit: string): string[] {
  const failure = 'The changed files could not be listed.';
  const tracked = git(root, ['diff', '--name-only', '--relative', '--no-renames', '-z', commit, '--'], failure);
  const added = git(root, ['ls-files', '--others', '--exclude-standard', '-z'], failure);
  return [...new Set(`${tracked}\0${added}`.split('\0'))].filter(Boolean).sort();
}

/** Writes a commit out under `scratch`, and gives the project's root there. It uses an index of its own. */
export function extract(root: string, commit: string, scratch: string): string {
  const failure = `The files of ${commit} could not be read.`;
  const top = git(root, ['rev-parse', '--show-toplevel'], failure);
  const env = { GIT_INDEX_FILE: join(scratch, 'index') };
  git(top, ['read-tree', commit], failure, env);
  git(top, ['checkout-index', '--all', `--prefix=${join(scratch, 'tree')}/`], failure, env);
  const copy = join(scratch, 'tree', git(root, ['rev-parse', '--show-prefix'], failure));
  mkdirSync(copy, { recursive: true });
  return copy;
}
