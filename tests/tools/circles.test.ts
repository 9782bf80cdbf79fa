import { dirname, join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { bundle } from '../../tools/bundle.ts';
import { listFiles, PACKAGE_ROOT, readText } from '../../tools/files.ts';

/** Each source file's imports that are left at run time. An `import()` runs later, so it closes no circle. */
async function importsIn(...folders) {
  const entryPoints = folders
    .flatMap((folder) => listFiles(join(PACKAGE_ROOT, folder)).map((file) => `${folder}/${file}`))
    .filter((file) => /(?<!\.d)\.(tsx?|js|astro)$/.test(file));
  const setup = (build) => {
    build.onResolve({ filter: /./ }, ({ kind }) => (kind === 'entry-point' ? undefined : { external: true }));
    build.onLoad({ filter: /\.astro$/ }, ({ path }) => ({
      contents: (readText(path).split(/^---$/m)[1] ?? '').match(/^import [^;]+;/gm)?.join('\n') ?? '',
      loader: 'ts',
    }));
  };
  const { metafile } = await bundle({
    entryPoints: entryPoints.map((file, index) => ({ in: file, out: String(index) })),
    format: 'esm',
    outdir: 'unwritten',
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
    plugins: [{ name: 'one-file', setup }],
  });
  const isStatic = ({ path, kind }) => kind === 'import-statement' && path.startsWith('.');
  return new Map(
    Object.entries(metafile.inputs).map(([file, { imports }]) => [
      file,
      imports.filter(isStatic).map(({ path }) => posix.join(dirname(file), path)),
    ]),
  );
}

function circlesIn(imports) {
  const [circles, seen] = [[], new Set()];
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of imports.get(file) ?? []) visit(next, [...trail, file]);
  };
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

test('no file imports itself through others, but for types', async () => {
  const imports = await importsIn('engine', 'site', 'tools');
  expect(circlesIn(imports)).toEqual([]);

  imports.get('tools/files.ts').push('tools/bundle.ts');
  expect(circlesIn(imports)).toEqual([expect.stringContaining('tools/bundle.ts → tools/files.ts')]);
});
