// Writes the engine to dist/ as JavaScript and declarations, a file for a file, so that every entry shares one engine.
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { PACKAGE_ROOT, listFiles, readCache, readText, relativePath, writeCache } from '../files.ts';
import { Snapshot, type Stamp } from '../snapshot.ts';

const ENGINE = join(PACKAGE_ROOT, 'engine');
const OUT = join(PACKAGE_ROOT, 'dist');
const ENTRIES = ['index.ts', 'staging/index.ts', 'bots/index.ts'];
const STAMP = 'engine-build.json';
const STAMPED = ['engine', 'tools/package/build-engine.ts', 'tsconfig.json', 'package-lock.json', 'dist'];

/** Only JSON is left to be bundled. */
const keepImports: Plugin = {
  name: 'keep-imports',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ path, kind }) =>
      kind === 'entry-point' ? undefined : { path: path.replace(/\.ts$/, '.js'), external: true },
    ),
};

async function writeJavaScript(): Promise<void> {
  const sources = listFiles(ENGINE).filter((file) => file.endsWith('.ts'));
  await build({
    entryPoints: sources.map((file) => join(ENGINE, file)),
    outbase: ENGINE,
    outdir: OUT,
    absWorkingDir: PACKAGE_ROOT,
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'neutral',
    target: 'es2023',
    plugins: [keepImports],
  });
}

async function writeDeclarations(): Promise<void> {
  const { default: ts } = await import('typescript');
  const { compilerOptions } = JSON.parse(readText(join(PACKAGE_ROOT, 'tsconfig.json'))) as { compilerOptions: object };
  const program = ts.createProgram(
    ENTRIES.map((entry) => join(ENGINE, entry)),
    {
      ...ts.convertCompilerOptionsFromJson(compilerOptions, PACKAGE_ROOT).options,
      // "npm run types" does the checking.
      noCheck: true,
      noEmit: false,
      incremental: false,
      declaration: true,
      emitDeclarationOnly: true,
      types: [],
      rootDir: ENGINE,
      outDir: OUT,
    },
  );
  const extending: string[] = [];
  const { diagnostics } = program.emit(undefined, (path, text) => {
    if (text.includes('declare module')) extending.push(relativePath(OUT, path).replace(/\.d\.ts$/, '.js'));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text.replace(/(['"]\.\.?\/[^'"]*)\.ts(?=['"])/g, '$1.js'));
  });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
  // A faction adds itself to `Seat` from its own file, which no other declaration imports.
  appendFileSync(join(OUT, 'kernel/index.d.ts'), extending.map((file) => `import '../${file}';\n`).join(''));
}

// An install from git prepares the package twice.
const last = readCache<Stamp>(PACKAGE_ROOT, STAMP);
if (!last || new Snapshot(PACKAGE_ROOT).changed(last)) {
  rmSync(OUT, { recursive: true, force: true });
  await writeJavaScript();
  await writeDeclarations();
  writeCache(PACKAGE_ROOT, STAMP, new Snapshot(PACKAGE_ROOT).stamp(STAMPED));
}
