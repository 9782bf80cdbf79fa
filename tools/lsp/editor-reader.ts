import { join } from 'node:path';
import type { Reader } from '../catalog/reader.ts';
import { listFiles, readWritten } from '../files.ts';
import { parseAll, type Parser } from '../parse-cache.ts';
import type { Texts } from './types.ts';

type Parsed = Map<string, { text: string; parsed: unknown }>;

/**
 * Reads the editor's text in place of the disk's. Until it is first given any, it shares the caches of `check`.
 * From then on it keeps what it parses in memory alone, so nothing unsaved is ever stored.
 */
export class EditorReader implements Reader {
  private texts: Texts | undefined;
  private open = new Map<string, string>();
  private listed: string[] | undefined;
  private readonly saved = new Map<string, string>();
  private readonly parsed = new Map<string, Parsed>();

  constructor(private readonly root: string) {}

  /** Gives whether anything may have changed. */
  update(texts: Texts): boolean {
    const before = this.texts;
    this.texts = texts;
    if (before?.diskVersion !== texts.diskVersion) this.forgetDisk();
    else if (before.open.size === texts.open.size && [...texts.open].every(([f, t]) => before.open.get(f) === t))
      return false;
    this.open = new Map(
      [...texts.open].map(([file, text]) => [file, text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n')]),
    );
    return true;
  }

  forgetDisk(): void {
    this.listed = undefined;
    this.saved.clear();
  }

  list(): string[] {
    this.listed ??= listFiles(this.root);
    return [...new Set([...this.listed, ...this.open.keys()])].sort();
  }

  read(file: string): string {
    const known = this.open.get(file) ?? this.saved.get(file);
    if (known !== undefined) return known;
    let text = '';
    try {
      text = readWritten(join(this.root, file));
    } catch (error) {
      // It was deleted since it was listed, and the watcher is about to say so.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    }
    this.saved.set(file, text);
    return text;
  }

  /** The text that the editor's positions count in. It has a byte-order mark only if the editor sent one. */
  shown(file: string): string {
    return this.texts?.open.get(file) ?? this.read(file);
  }

  async parse<T>(
    files: readonly string[],
    parser: Parser<T>,
    read = (file: string): string => this.read(file),
  ): Promise<T[]> {
    const known: Parsed = this.parsed.get(parser.name) ?? new Map();
    this.parsed.set(parser.name, known);
    const due = files.filter((file) => known.get(file)?.text !== read(file));
    if (due.length > 0) {
      const parse = this.texts && (await parser.load());
      const results = parse ? due.map((file) => parse(file, read(file))) : await parseAll(this.root, due, parser, read);
      for (const [index, file] of due.entries()) known.set(file, { text: read(file), parsed: results[index] });
    }
    return files.map((file) => known.get(file)?.parsed as T);
  }
}
