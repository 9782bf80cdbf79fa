import { resolve } from 'node:path';
import { build as bundle } from 'esbuild';
import type { Plugin } from 'vite';
import { compiled } from '../../tools/scripts/compiled.js';

/** A worker shares no chunk with the pages, so Rollup would go through the whole engine a second time for it. */
function bundleWorker(): Plugin {
  return {
    name: 'dune-audit:bundle-worker',
    async load(id) {
      const { outputFiles } = await bundle({
        entryPoints: [id],
        bundle: true,
        minify: true,
        write: false,
        format: 'esm',
      });
      return outputFiles[0].text;
    },
  };
}

/** Spares the build the work that no visitor gains from. The pages' own bundle runs once and is thrown away. */
export async function compileLess(projectRoot: string, usesEngine: boolean): Promise<Plugin> {
  const engineEntry = resolve(projectRoot, 'site/src/lib/engine.ts');
  // esbuild bundles the engine's hundreds of files in a fraction of the time that Rollup takes.
  const engine = usesEngine && (await compiled(projectRoot, engineEntry));
  const worker = { plugins: () => [bundleWorker()], rollupOptions: { treeshake: false } };
  return {
    name: 'dune-audit:compile-less',
    enforce: 'pre',
    config: ({ build }) => (build?.ssr ? { build: { rollupOptions: { treeshake: false } } } : { worker }),
    resolveId(source, importer, { ssr }) {
      if (!engine || !ssr || !importer || resolve(importer, '..', source) !== engineEntry) return null;
      return { id: engine, external: true };
    },
    // A comment in a dependency is nothing that a reader of this warning could fix.
    onLog: (_level, { code, id }) => !(code === 'INVALID_ANNOTATION' && id?.includes('node_modules')),
  };
}
