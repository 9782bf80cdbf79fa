import { join } from 'node:path';
import { listFiles, readText } from '../files.ts';
import { parseAll, type Parser } from '../parse-cache.ts';

/** Where a project's text comes from: the disk, or an editor that holds unsaved files. */
export interface Reader {
  list(): string[];
  read(file: string): string;
  /** `read` is for text that is not a file of the project. */
  parse<T>(files: readonly string[], parser: Parser<T>, read?: (file: string) => string): Promise<T[]>;
}

export function diskReader(root: string): Reader {
  return {
    list: () => listFiles(root),
    read: (file) => readText(join(root, file)),
    parse: (files, parser, read) => parseAll(root, files, parser, read),
  };
}
