// Removing or renaming anything in surface.txt breaks somebody's script. Additions pass; UPDATE_SURFACE=1 lists them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createProgram } from '../../tools/commands/program.ts';
import { PACKAGE_ROOT } from '../../tools/files.ts';

const LIST = join(import.meta.dirname, 'surface.txt');

/** The source of an entry, since a checkout need not have been built. */
function sourceOf(target) {
  const file = typeof target === 'string' ? target : (target.import ?? target.default);
  return join(PACKAGE_ROOT, file.replace('./dist/', './engine/').replace(/\.js$/, '.ts'));
}

async function exported() {
  const { exports, bin } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));
  const lines = Object.keys(bin).map((name) => `bin ${name}`);
  for (const [entry, target] of Object.entries(exports)) {
    const names = entry.endsWith('.json') ? [] : Object.keys(await import(sourceOf(target)));
    lines.push(`export ${entry}`, ...names.map((name) => `export ${entry} ${name}`));
  }
  return lines;
}

function wordsOf(command, above) {
  const path = `${above} ${command.name()}`;
  const flags = command.options.flatMap(({ short, long }) => [short, long].filter(Boolean));
  return [path, ...flags.map((flag) => `${path} ${flag}`), ...command.commands.flatMap((sub) => wordsOf(sub, path))];
}

test('no export, command or flag has been removed or renamed', async () => {
  const present = [...(await exported()), ...wordsOf(createProgram(), 'cli')];
  const listed = readFileSync(LIST, 'utf8').trim().split(/\r?\n/);
  expect(listed.filter((line) => !present.includes(line))).toEqual([]);
  if (process.env.UPDATE_SURFACE) writeFileSync(LIST, `${present.sort().join('\n')}\n`);
});

test('the main entry exports only what the manual names', async () => {
  const manual = readFileSync(join(PACKAGE_ROOT, 'docs/installing.md'), 'utf8');
  const names = Object.keys(await import('../../engine/index.ts'));
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
