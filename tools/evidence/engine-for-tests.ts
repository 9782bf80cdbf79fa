// Gives tests the engine as one bundle. Vite would take seconds over its files in each worker, and call through getters.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { PACKAGE_ROOT, relativePath } from '../files.ts';
import { buildEngine, probed } from '../trace/build.ts';
import type { EngineCode } from '../trace/engine-code.ts';
import { NO_HOOKS, compile } from '../trace/tracer.ts';
import { ENGINE_BUNDLE, ENTERED } from './hits.ts';

type Modules = Record<string, () => object>;

/** Each file still loads only when a test imports it. What it enters as it loads is part of its own fingerprint. */
function entryOf({ sources }: EngineCode): string {
  const lines = sources.map(({ file }) => `${JSON.stringify(file)}: untraced(() => require('./${file}')),`);
  return `const untraced = (load) => () => {
    const before = __entered.slice();
    try { return load(); } finally { __entered.set(before); }
  };
  module.exports = { ${lines.join('\n')} };`;
}

async function writeBundle(engine: EngineCode, path: string, textOf: typeof probed): Promise<Modules> {
  const { build } = await buildEngine(engine, entryOf(engine), textOf);
  const preamble = `'use strict';
    require = require('node:module').createRequire(${JSON.stringify(build.home)});
    const __entered = (globalThis.${ENTERED} = new Uint8Array(${build.size}));
    const __trace = { kept: (container) => container, declare() {} };`;
  writeFileSync(path, preamble + build.script);
  const modules = compile<Modules>(build)(new Uint8Array(build.size), NO_HOOKS);
  modules['engine/staging/index.ts']();
  return modules;
}

export function bundledEngine(engine: EngineCode, folder: string, textOf = probed): Plugin {
  const path = normalizePath(join(folder, ENGINE_BUNDLE));
  const files = new Set(engine.sources.map(({ file }) => file));
  const written = writeBundle(engine, path, textOf);
  // The first test that imports the engine is told.
  written.catch(() => {});
  return {
    name: 'dune-audit:engine',
    enforce: 'pre',
    async load(id) {
      const file = relativePath(PACKAGE_ROOT, id);
      if (!files.has(file) || !file.endsWith('.ts')) return undefined;
      const names = Object.keys((await written)[file]());
      // Required, since the prover must be able to load it afresh.
      return `import { createRequire as __createRequire } from 'node:module';
        const __modules = __createRequire(${JSON.stringify(path)})(${JSON.stringify(path)});
        export const { ${names.join()} } = __modules[${JSON.stringify(file)}]();`;
    },
  };
}
