// Bundles the engine from the very texts that were fingerprinted, with a probe in each function.
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import MagicString from 'magic-string';
import { bundle } from '../bundle.ts';
import { anchorProbe, enter } from '../evidence/hits.ts';
import { PACKAGE_ROOT, relativePath } from '../files.ts';
import type { EngineCode, SourceFile } from './engine-code.ts';
import type { TracedBuild } from './tracer.ts';

/** The fixture runner, the lenses and every pack. */
export const WHOLE_ENGINE = "export * from './engine/staging/index.ts'; export { packs } from './engine/index.ts';";

/** Adds the probes of functions to a file, which may have been changed in other ways already. No line moves. */
export function traced({ text, outline, first, place }: SourceFile, code = new MagicString(text)): MagicString {
  for (const [index, body] of outline.functions.entries()) enter(code, body, `__entered[${first + 1 + index}]=1`);
  for (const [start, end] of outline.containers) code.appendLeft(start, '__trace.kept(').prependLeft(end, ')');
  const [all, assignable] = [outline.variables, outline.assignable].map((names) => `[${names.join()}]`);
  const save = `()=>{const __saved=${assignable};return()=>{${assignable}=__saved}}`;
  return code.append(`\n;__trace.declare(${place},()=>${all},${save});`);
}

/** With the probes of its anchors too. */
export function probed(source: SourceFile): string {
  const code = traced(source);
  for (const { key, bodies } of source.outline.anchors) for (const body of bodies) enter(code, body, anchorProbe(key));
  return code.toString();
}

export async function buildEngine(
  { root, sources, size }: EngineCode,
  entry: string,
  textOf: (source: SourceFile) => string,
): Promise<{ build: TracedBuild; metafile: Metafile }> {
  const byFile = new Map(sources.map((source) => [source.file, source]));
  const { outputFiles, metafile } = await bundle({
    absWorkingDir: root,
    stdin: { contents: entry, resolveDir: root },
    packages: 'external',
    preserveSymlinks: true,
    plugins: [
      {
        name: 'texts',
        setup: ({ onLoad }) =>
          onLoad({ filter: /./ }, ({ path }) => {
            const file = relativePath(root, path);
            const source = byFile.get(file);
            // A result would not notice it change.
            if (!source) throw new Error(`The engine imports ${file}, which is no part of it.`);
            return { contents: file.endsWith('.ts') ? textOf(source) : source.text, loader: 'default' };
          }),
      },
    ],
  });
  return { build: { script: outputFiles[0].text, size, home: join(PACKAGE_ROOT, 'package.json') }, metafile };
}
