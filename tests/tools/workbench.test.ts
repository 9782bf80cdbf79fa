import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyWorkbench } from '../../tools/package/workbench.js';
import { makeProject } from './project.ts';

function installation() {
  const { root, write } = makeProject({
    'node_modules/dune-audit/package.json': '{}',
    'node_modules/dune-audit/engine/index.ts': 'first',
    'node_modules/dune-audit/node_modules/zod/version': 'ours',
    'node_modules/zod/version': 'theirs',
    'node_modules/@hono/node-server/version': 'hoisted',
  });
  const copy = join(root, '.dune-audit');
  const make = () => copyWorkbench(join(root, 'node_modules/dune-audit'), copy);
  return { root, write, copy, make, read: (path) => readFileSync(join(copy, path), 'utf8') };
}

test('the copy lies outside node_modules, and finds the packages that the original would', () => {
  const { copy, make, read } = installation();
  make();
  expect(realpathSync(join(copy, 'engine/index.ts'))).toContain('.dune-audit');
  expect(read('node_modules/zod/version')).toBe('ours');
  expect(read('node_modules/@hono/node-server/version')).toBe('hoisted');
});

test('it is kept until the installation changes, and replacing it harms no linked package', () => {
  const { write, copy, make, read } = installation();
  make();
  write('.dune-audit/.cache/report.json', 'built');
  make();
  expect(read('.cache/report.json')).toBe('built');

  write('node_modules/added/version', 'new');
  make();
  expect(existsSync(join(copy, '.cache'))).toBe(false);
  expect(read('node_modules/zod/version')).toBe('ours');
  expect(read('node_modules/added/version')).toBe('new');
});

test("a folder of that name that is somebody else's is left alone", () => {
  const { write, make, read } = installation();
  write('.dune-audit/notes', 'mine');
  expect(make).toThrow('did not make it');
  expect(read('notes')).toBe('mine');
});
