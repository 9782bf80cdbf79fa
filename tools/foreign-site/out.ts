// Puts a built site in a folder that the user names, where it replaces only what an earlier build wrote.
import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  rmdirSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { UsageError, requireWritable } from '../commands/options.ts';
import { relativePath } from '../files.ts';

/** Lists the files that a build wrote, one to a line. */
const MANIFEST = '.dune-audit-files';

function writtenIn(out: string): string[] {
  const path = join(out, MANIFEST);
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split(/\r?\n/) : [];
  return lines.filter((file) => file && !file.split(/[/\\]/).includes('..'));
}

/** Asked before the build, so that a refusal comes at once. Hidden files, such as .git, may be there. */
export function requireOutFolder(out: string): void {
  if (existsSync(out)) {
    if (!statSync(out).isDirectory()) throw new UsageError(`--out ${out} is a file. Name a new or empty folder.`);
    if (!existsSync(join(out, MANIFEST)) && readdirSync(out).some((name) => !name.startsWith('.')))
      throw new UsageError(`--out ${out} holds files that no build made. Name a new or empty folder.`);
  }
  requireWritable('', join(out, MANIFEST));
}

function removeWithEmptyFolders(out: string, file: string): void {
  if (!lstatSync(join(out, file), { throwIfNoEntry: false })?.isFile()) return;
  rmSync(join(out, file));
  for (let folder = dirname(file); folder !== '.'; folder = dirname(folder)) {
    if (readdirSync(join(out, folder)).length > 0) return;
    rmdirSync(join(out, folder));
  }
}

export function publish(built: string, out: string): void {
  requireOutFolder(out);
  const files = readdirSync(built, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relativePath(built, join(entry.parentPath, entry.name)))
    // The folder may be served meanwhile, so a page comes after what it loads.
    .sort((a, b) => Number(a.endsWith('.html')) - Number(b.endsWith('.html')));
  const [before, after] = [new Set(writtenIn(out)), new Set(files)];
  const theirs = files.find((file) => !before.has(file) && existsSync(join(out, file)));
  if (theirs) throw new UsageError(`The site has a ${theirs}, and no build made the one in ${out}. Move it away.`);

  const note = (list: Iterable<string>): void => writeFileSync(join(out, MANIFEST), `${[...list].join('\n')}\n`);
  mkdirSync(out, { recursive: true });
  // Both lists until it is done, so that the next build can clear up after an interrupted one.
  note(new Set([...before, ...after]));
  const draft = join(out, `${MANIFEST}.${process.pid}.tmp`);
  for (const file of files) {
    mkdirSync(dirname(join(out, file)), { recursive: true });
    copyFileSync(join(built, file), draft);
    renameSync(draft, join(out, file));
  }
  for (const file of before) if (!after.has(file)) removeWithEmptyFolders(out, file);
  note(after);
}
