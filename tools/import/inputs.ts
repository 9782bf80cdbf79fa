import { existsSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { AUDIT_FILE } from '../catalog/ids.ts';
import { UsageError } from '../commands/options.ts';
import { listFiles, readWritten, relativePath } from '../files.ts';

export type Input = { source: string } & ({ text: string } | { refusal: string });

function filesAt(path: string): string[] {
  if (!existsSync(path)) throw new UsageError(`There is no file or folder "${path}". Nothing was imported.`);
  if (statSync(path).isFile()) return [path];
  if (!statSync(path).isDirectory()) throw new UsageError(`"${path}" is neither a file nor a folder.`);
  const files = listFiles(path).filter((file) => /\.(md|markdown)$/i.test(file));
  if (files.length === 0) throw new UsageError(`"${path}" holds no .md or .markdown file. Nothing was imported.`);
  return files.map((file) => join(path, file));
}

function read(root: string, source: string): Input {
  if (AUDIT_FILE.test(source)) return { source, refusal: 'It is a page of this project already.' };
  try {
    const text = readWritten(join(root, source)).replaceAll('\r', '\n');
    return text.trim() === '' ? { source, refusal: 'It is empty.' } : { source, text };
  } catch (error) {
    return { source, refusal: `It cannot be read (${(error as NodeJS.ErrnoException).code}).` };
  }
}

/** Each file once, and in one order however they were named, so that the same files get the same slugs. */
export function readInputs(root: string, paths: readonly string[]): Input[] {
  const sources = new Set(paths.flatMap(filesAt).map((path) => relativePath(root, realpathSync(path))));
  const depth = (source: string): number => source.split('/').length;
  return [...sources].sort((a, b) => depth(a) - depth(b) || (a < b ? -1 : 1)).map((source) => read(root, source));
}
