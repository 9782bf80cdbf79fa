import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Option } from 'commander';
import { oneOf, suggest } from '../catalog/suggest.ts';

/** A wrong call: the CLI prints its message and exits with 2. */
export class UsageError extends Error {}

export interface ProjectOptions {
  root?: string;
  audit?: string;
  json?: boolean;
}

export function rootOption(): Option {
  return new Option('--root <dir>', 'the project: a folder with audits/ and its sources (default: the nearest)');
}

export function jsonOption(): Option {
  return new Option('--json', 'print JSON alone');
}

/** The first folder that has audits, from this one upwards. */
export function nearestProject(start: string): string | undefined {
  for (let folder = start; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, 'audits'))) return folder;
  }
  return undefined;
}

/** The folder given, or else the nearest project. */
export function findRoot(given: string | undefined): string {
  if (given !== undefined) {
    if (!existsSync(given) || !statSync(given).isDirectory())
      throw new UsageError(`--root "${given}" is not a folder.`);
    return realpathSync(given);
  }
  const nearest = nearestProject(process.cwd());
  if (nearest) return nearest;
  throw new UsageError('There is no audits/ folder here or above. Name the project with --root.');
}

/** The slug that `--audit` names, which may be given as its folder. */
export function findAudit(given: string, files: readonly string[]): string {
  const slug = given.replace(/^(\.\/)?audits\//, '').split('/')[0];
  const slugs = new Set(files.flatMap((file) => /^audits\/([^/]+)\//.exec(file)?.[1] ?? []));
  if (!slugs.has(slug)) throw new UsageError(`There is no audit "${slug}". ${suggest(slug, slugs, oneOf([...slugs]))}`);
  return slug;
}

/** Asked of every file before any is written, so that a command does all of its work or none. */
export function requireWritable(root: string, file: string): void {
  let path = join(root, file);
  const isNew = !existsSync(path);
  while (!existsSync(path)) path = dirname(path);
  const refusal = new UsageError(`${file} cannot be written, so nothing was changed.`);
  if (statSync(path).isDirectory() !== isNew) throw refusal;
  try {
    accessSync(path, constants.W_OK);
  } catch {
    throw refusal;
  }
}
