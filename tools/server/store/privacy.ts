// A database holds every hand and deck, so it is kept from other users of the machine and from git.
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  chmodSync,
  closeSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** A database, and the files that SQLite keeps beside it. */
export function partsOf(file: string): string[] {
  return ['', '-wal', '-shm', '-journal'].map((suffix) => file + suffix);
}

/** False if the file exists. It is not opened then, since closing it would drop this process's locks on it. */
export function createPrivately(file: string): boolean {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  try {
    closeSync(openSync(file, 'wx', 0o600));
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

/** For a file that is known to be ours. A restored copy may have come with any mode, to any folder. */
export function keepPrivate(path: string): void {
  const file = realpathSync(path);
  for (const part of partsOf(file)) {
    const stats = statSync(part, { throwIfNoEntry: false });
    if (stats && stats.mode & 0o077 && stats.uid === process.getuid?.()) chmodSync(part, stats.mode & 0o700);
  }
  hideFromGit(file);
}

function hideFromGit(file: string): void {
  const folder = dirname(file);
  const names = partsOf(basename(file));
  const git = (args: string[], input?: string): string | undefined => {
    const { status, stdout } = spawnSync('git', args, { cwd: folder, input, encoding: 'utf8' });
    return status === 0 ? stdout : undefined;
  };
  const place = git(['rev-parse', '--is-inside-work-tree', '--show-prefix', '--git-path', 'info/exclude']);
  const [inside, prefix, exclude] = place?.split('\n') ?? [];
  if (inside !== 'true') return;
  const ignored = git(['check-ignore', '--no-index', '-z', '--stdin'], names.map((name) => `./${name}\0`).join(''));
  if (ignored?.split('\0').filter(Boolean).length === names.length) return;

  // A folder of its own gets a list that moves with it. Any other is the user's, so the list goes where git keeps local ones.
  const alone = readdirSync(folder).every((name) => names.includes(name));
  const list = alone ? join(folder, '.gitignore') : resolve(folder, exclude);
  const paths = alone ? [...names, '.gitignore'] : names.map((name) => prefix + name);
  const patterns = paths.map((path) => `/${path.replace(/[\\*?[ ]/g, '\\$&')}\n`);
  mkdirSync(dirname(list), { recursive: true });
  appendFileSync(list, `\n# The rooms of dune-audit, which hold every hand and deck\n${patterns.join('')}`);
}
