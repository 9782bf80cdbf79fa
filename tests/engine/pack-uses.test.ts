import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { packs } from '../../engine/index.ts';
import { listFiles } from '../../tools/files.ts';
import { packFolderOf } from '../../tools/report/pack-folder.ts';

const files = listFiles('engine').map((file) => `engine/${file}`);

function foldersImportedBy(file) {
  const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
  return importedFiles.flatMap(({ fileName }) => packFolderOf(posix.join(posix.dirname(file), fileName)) ?? []);
}

test.for(packs.filter(({ kind }) => kind !== 'core'))('"uses" of $id lists what it imports', ({ id, uses = [] }) => {
  const own = files.filter((file) => packFolderOf(file) === id && file.endsWith('.ts'));
  const imported = new Set(own.flatMap(foldersImportedBy).filter((folder) => folder !== id));
  expect(own).not.toEqual([]);
  expect(uses.toSorted()).toEqual([...imported].sort());
});
