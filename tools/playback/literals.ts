import { join } from 'node:path';
import { tokenizer, tokTypes } from 'acorn';
import type { Literals } from '../../engine/staging/index.ts';
import { PACKAGE_ROOT, listFiles, readText } from '../files.ts';
import { packFolderOf } from '../report/pack-folder.ts';

/** None of these can put a word into an event. The last names the cards and leaders of every pack. */
const SILENT = /^engine\/(bots\/|staging\/|[^/]+$|board\/first-components\.ts)/;

function stringsIn(code: string): string[] {
  const strings: string[] = [];
  for (const token of tokenizer(code, { ecmaVersion: 'latest' })) {
    const { type, value } = token as typeof token & { value: string };
    if ((type === tokTypes.string || type === tokTypes.template) && !/^\.\.?\//.test(value)) strings.push(value);
  }
  return strings;
}

/** All that an event's words and claim can be made of, but for numbers and what players write. */
export function readLiterals(root: string): Literals {
  const byFolder: Record<string, string[]> = {};
  for (const file of listFiles(join(root, 'engine')).map((name) => `engine/${name}`))
    if (file.endsWith('.ts') && !SILENT.test(file))
      (byFolder[packFolderOf(file) ?? 'core'] ??= []).push(...stringsIn(readText(join(root, file))));
  return Object.fromEntries(Object.entries(byFolder).map(([folder, all]) => [folder, [...new Set(all)]]));
}

let loaded: Literals | undefined;

/** Those of the engine that this process has loaded. */
export function engineLiterals(): Literals {
  return (loaded ??= readLiterals(PACKAGE_ROOT));
}
