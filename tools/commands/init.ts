import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { append, planAddition } from '../authoring/append.ts';
import { today } from '../catalog/today.ts';
import { isOurs } from '../evidence/freshness.ts';
import { readText } from '../files.ts';
import { printJson } from '../terminal.ts';
import { UsageError, findRoot, jsonOption, type ProjectOptions } from './options.ts';

const HELP = `
Writes a title, an empty list of sources, and audits/example: one claim with its code and its test.
A file that exists is kept as it is. See docs/your-project.md.

Examples:
  dune-audit init
  dune-audit init --root ../hearts --title "Hearts"`;

const NEXT = `
  dune-audit test              runs the example's test
  dune-audit prove             breaks its code, to see that the test notices
  dune-audit serve --root .    shows it all as a site
  dune-audit import docs       brings in the Markdown audits that you have`;

interface Manifest {
  name?: string;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

function readManifest(root: string): Manifest {
  const path = join(root, 'package.json');
  try {
    return existsSync(path) ? { ...(JSON.parse(readText(path)) as Manifest) } : {};
  } catch (error) {
    throw new UsageError(`package.json cannot be read, so nothing was changed. ${(error as Error).message}`);
  }
}

async function init(options: ProjectOptions & { title?: string }): Promise<void> {
  const given = options.root ?? '.';
  const root = given === '' || existsSync(given) ? findRoot(given) : resolve(given);
  if (isOurs(root)) throw new UsageError('This is dune-audit itself. Name your own project with --root.');
  if (options.title?.trim() === '') throw new UsageError('--title cannot be empty.');
  const { EXAMPLE_FOLDER, starterFiles } = await import('../authoring/starter.ts');
  const { name, dependencies, devDependencies } = readManifest(root);
  const title = options.title?.trim() ?? (name || basename(root));
  const runner = 'vitest' in { ...dependencies, ...devDependencies } ? 'vitest' : 'node:test';
  const files = Object.entries(starterFiles({ title, date: today(), runner }));

  // A folder of that name may be somebody's own audit, so it is kept whole.
  const isTaken = (file: string): boolean =>
    existsSync(join(root, file.startsWith(EXAMPLE_FOLDER) ? EXAMPLE_FOLDER : file));
  const kept = files.map(([file]) => file).filter(isTaken);
  const additions = files.flatMap(([file, text]) => (kept.includes(file) ? [] : planAddition(root, file, text)));
  append(root, additions);

  const written = additions.map(({ file }) => file);
  if (options.json) return printJson({ files: written, kept });
  for (const file of written) console.log(`Wrote ${file}`);
  console.log(written.length > 0 ? NEXT : 'The project is set up already. Nothing was changed.');
}

export function addInit(program: Command): void {
  program
    .command('init')
    .description('set up a project of your own, with one working example')
    .option('--root <dir>', 'the project, which is made if it is not there (default: this folder)')
    .option('--title <text>', "its site's title (default: its package's name)")
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(init);
}
