import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { build, type Plugin } from 'esbuild';
import { NODE_SCRIPT } from '../node-script.ts';

/**
 * A module and all that it imports, as one script for a worker to evaluate. The loader that runs the tools renames
 * every closure as it is made, which about halves the engine's speed.
 */
export async function bundle(entry: URL, plugins: Plugin[] = []): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(entry)],
    ...NODE_SCRIPT,
    plugins,
    banner: { js: '"use strict";(() => {' },
    footer: { js: '})();' },
  });
  return outputFiles[0].text;
}

/** Imports a module of ours as one bundle, for the same reason. Its classes are then copies, which `instanceof` does not know. */
export async function importBundled<Module>(entry: URL): Promise<Module> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(entry)],
    ...NODE_SCRIPT,
    packages: 'external',
    banner: { js: '"use strict";' },
    // Right for the entry and the files beside it.
    define: { 'import.meta.url': JSON.stringify(entry.href) },
  });
  const module = { exports: {} };
  compileFunction(outputFiles[0].text, ['module', 'require'], { filename: `${fileURLToPath(entry)} (bundled)` })(
    module,
    createRequire(entry),
  );
  return module.exports as Module;
}
