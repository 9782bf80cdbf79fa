import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';

/**
 * A module and all that it imports, as one script for a worker to evaluate. The loader that runs the tools renames
 * every closure as it is made, which about halves the engine's speed.
 */
export async function bundle(entry: URL, plugins: Plugin[] = []): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(entry)],
    bundle: true,
    write: false,
    plugins,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    tsconfigRaw: {},
    banner: { js: '"use strict";(() => {' },
    footer: { js: '})();' },
  });
  return outputFiles[0].text;
}
