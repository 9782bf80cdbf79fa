import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import { PACKAGE_ROOT, cachePath, hashOf, listFiles, readCache, readText, tryToCache } from '../files.ts';
import { parseAll, type Parser } from '../parse-cache.ts';
import { Snapshot } from '../snapshot.ts';
import type { Outline } from './outline.ts';
import { changedParts, firstChanged, partsReached } from './parts.ts';
import type { ChangedPart, Parts, Reach, Trace } from './parts.ts';
import type { TracedBuild } from './tracer.ts';

export interface SourceFile {
  file: string;
  text: string;
  outline: Outline;
  /** Its place among the files, and the number of its first part. */
  place: number;
  first: number;
}

const TRACING = ['tools/trace', 'tools/anchors', 'tools/evidence/probe.ts', 'tools/bundle.ts', 'package-lock.json'];
/** A result of an engine whose list has been dropped is only stale. */
const LISTS_KEPT = 200;

const OUTLINES: Parser<Outline> = {
  name: 'outlines',
  code: TRACING,
  load: async () => (await import('./outline.ts')).outlineOf,
};

function readParts(id: string): Parts | undefined {
  return readCache<Parts>(PACKAGE_ROOT, `engines/${id}.json`);
}

function keepParts(id: string, parts: Parts): void {
  if (!tryToCache(PACKAGE_ROOT, `engines/${id}.json`, parts)) return;
  const paths = readdirSync(cachePath(PACKAGE_ROOT, 'engines')).map((name) => cachePath(PACKAGE_ROOT, 'engines', name));
  const age = (path: string): number => -(statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  for (const path of paths.sort((a, b) => age(a) - age(b)).slice(LISTS_KEPT)) rmSync(path, { force: true });
}

/** An engine's code as it stood at one moment: what to build, and what a stored result is held against. */
export class EngineCode {
  /** A fingerprint of all of it, blind to comments and spacing. */
  readonly id: string;
  readonly size: number;
  /** An error, if it does not load. */
  parts: Parts | Error = new Error('It has not been loaded.');
  private built?: Promise<{ build: TracedBuild; metafile: Metafile }>;
  private readonly changes = new Map<string, ChangedPart[] | undefined>();

  private constructor(
    readonly root: string,
    readonly sources: readonly SourceFile[],
    tools: string,
  ) {
    const hashes = sources.map(({ file, outline }) => [file, outline.shell, outline.functions.map(({ hash }) => hash)]);
    this.id = hashOf(JSON.stringify([tools, hashes]));
    this.size = sources.reduce((sum, { outline }) => sum + 1 + outline.functions.length, 0);
  }

  /** The engine under `root`. It is loaded only if its code is new. */
  static async read(root = PACKAGE_ROOT): Promise<EngineCode> {
    const files = listFiles(join(root, 'engine'))
      .filter((file) => !file.endsWith('.yaml'))
      .map((file) => `engine/${file}`);
    const texts = new Map(files.map((file) => [file, readText(join(root, file))]));
    const outlines = await parseAll(root, files, OUTLINES, (file) => texts.get(file) ?? '');
    let count = 0;
    const sources = [...texts].map(([file, text], place) => {
      const [outline, first] = [outlines[place], count];
      count += 1 + outline.functions.length;
      return { file, text, outline, place, first };
    });
    const tools = hashOf(Object.values(new Snapshot(PACKAGE_ROOT).stamp(TRACING)).join());
    const code = new EngineCode(root, sources, tools);
    code.parts = readParts(code.id) ?? (await code.survey(tools).catch((error: Error) => error));
    return code;
  }

  /** The runner, the lenses and every pack, with all the probes. */
  async build(): Promise<TracedBuild> {
    return (await this.buildOnce()).build;
  }

  traceOf(reach: Reach): Trace {
    if (this.parts instanceof Error) throw this.parts;
    return { engine: this.id, parts: partsReached(this.parts, reach).toString('base64') };
  }

  traceOfAllBut(unused: RegExp): Trace {
    const whole = new Set(this.sources.map(({ file }) => file).filter((file) => !unused.test(file)));
    return this.traceOf({ entered: new Uint8Array(this.size), packs: 'all', whole });
  }

  /** The first file in which something that the trace depends on has changed. */
  changed({ engine, parts }: Trace): string | undefined {
    if (engine === this.id) return undefined;
    if (!this.changes.has(engine)) {
      const before = readParts(engine);
      this.changes.set(engine, before && !(this.parts instanceof Error) ? changedParts(before, this.parts) : undefined);
    }
    const changed = this.changes.get(engine);
    return changed ? firstChanged(changed, Buffer.from(parts, 'base64')) : 'engine';
  }

  private buildOnce(): NonNullable<EngineCode['built']> {
    return (this.built ??= import('./build.ts').then((tools) =>
      tools.buildEngine(this, tools.WHOLE_ENGINE, tools.probed),
    ));
  }

  private async survey(tools: string): Promise<Parts> {
    const [{ survey }, { build, metafile }] = await Promise.all([import('./survey.ts'), this.buildOnce()]);
    const parts = survey(this.sources, build, metafile, tools);
    keepParts(this.id, parts);
    return parts;
  }
}
