import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadProject } from '../../tools/catalog/project.ts';
import { runTestFiles } from '../../tools/evidence/foreign/run.ts';
import { buildReport } from '../../tools/report/build.ts';
import { audit, claim, makeProject, statuses } from './project.ts';

const camel = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const claims = (names) => audit(names.map((name) => claim(`r.${name}`)).join('\n'));
const rules = (names) =>
  names.map((name) => `/** @rule r.${name} */\nexport function ${camel(name)}() {\n  return 1;\n}\n`).join('');
const withPrefix = (expected) => Object.fromEntries(Object.entries(expected).map(([id, to]) => [`r.${id}`, to]));

const BOTH = {
  plain: 'executed',
  nested: 'executed',
  bare: 'executed',
  'set-up': 'executed',
  helped: 'executed',
  computed: 'executed',
  wrong: 'failing',
  skipped: 'anchored',
  'in-skipped': 'anchored',
  todo: 'anchored',
  silent: 'anchored',
  'self-checking': 'anchored',
  imported: 'tested',
  'imported-late': 'tested',
  neighbour: 'tested',
  'before-all': 'tested',
  overlapped: 'tested',
  overlapping: 'executed',
  leaked: 'tested',
  'after-fails': 'failing',
  exits: 'failing',
  unloadable: 'failing',
  loose: 'failing',
};

/** The same tests under either runner. */
function suite(runner, names, extension) {
  const [before, after] = runner === 'vitest' ? ['beforeAll', 'afterAll'] : ['before', 'after'];
  const head = `import { test, describe, beforeEach, ${before}, ${after} } from '${runner}';
    import assert from 'node:assert/strict';
    import { equal } from 'assert';
    import * as r from '../src/rules.${extension}';
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));\n`;
  const overlap =
    runner === 'vitest' ? `describe.${'concurrent'}('at once',` : "describe('at once', { concurrency: 2 },";
  return {
    'audits/r/index.mdx': claims(names),
    [`src/rules.${extension}`]: `import assert from 'node:assert';
      ${rules(names)}
      imported();
      export const checked = () => assert.equal(selfChecking(), 1);`,
    [`src/late.${extension}`]: `import { importedLate } from './rules.${extension}';\nexport const value = importedLate();`,
    [`test/helper.${extension}`]: "import assert from 'node:assert';\nexport const isOne = (n) => assert.equal(n, 1);",
    [`test/rules.spec.${extension}`]: `${head}
      import { isOne } from './helper.${extension}';
      test('@rule r.plain: it holds', () => equal(r.plain(), 1));
      describe('outer (@rule r.nested)', () => { describe('inner', () => { test('deep', () => assert.ok(r.nested())); }); });
      test('@rule r.bare', async () => { await pause(1); assert(r.bare()); });
      describe('each', () => { beforeEach(() => { r.setUp(); }); test('@rule r.set-up', () => assert.ok(1)); });
      test('@rule r.helped', () => isOne(r.helped()));
      for (const id of ['r.computed']) test(\`@rule \${id}\`, () => assert.ok(r.computed()));
      test('@rule r.wrong', () => assert.equal(r.wrong(), 2));
      test.skip('@rule r.skipped', () => assert.ok(r.skipped()));
      test('@rule r.in-skipped runs', () => assert.ok(r.inSkipped()));
      describe.skip('off', () => { test('@rule r.in-skipped waits', () => assert.ok(r.inSkipped())); });
      test.todo('@rule r.todo', () => assert.ok(r.todo()));
      test('@rule r.silent', () => { r.silent(); });
      test('@rule r.self-checking', () => { r.checked(); });
      test('@rule r.imported', () => assert.ok(1));
      test('@rule r.imported-late', async () => assert.ok((await import('../src/late.${extension}')).value));
      test('another', () => { setTimeout(r.leaked, 10); assert.ok(r.neighbour()); });
      test('@rule r.neighbour @rule r.leaked', async () => { await pause(40); assert.ok(1); });
      describe('all', () => { ${before}(() => { r.beforeAll(); }); test('@rule r.before-all', () => assert.ok(1)); });
      ${overlap} () => {
        test('@rule r.overlapped', async () => { await pause(30); assert.ok(1); });
        test('@rule r.overlapping', async () => { await pause(5); assert.ok(r.overlapped() + r.overlapping()); });
      });
      describe('hook', () => { ${after}(() => { throw new Error('no'); }); test('@rule r.after-fails', () => assert.ok(r.afterFails())); });`,
    [`test/exits.test.${extension}`]: `${head}test('@rule r.exits', () => assert.ok(r.exits()));
      test('leaves', async () => { await pause(20); process.exit(0); });`,
    [`test/unloadable.test.${extension}`]: `${head}test('@rule r.unloadable', () => assert.ok(r.unloadable()));
      throw new Error('It does not load.');`,
    [`test/loose.test.${extension}`]: `${head}
      test('@rule r.loose', () => { assert.ok(r.loose()); pause(5).then(() => assert.fail('late')); });
      test('waits', () => pause(40));`,
  };
}

describe('node:test', () => {
  const expected = { ...BOTH, parent: 'executed', subtest: 'executed', 'own-assert': 'executed', required: 'executed' };
  const { required: _, ...inRules } = expected;
  const files = suite('node:test', Object.keys(inRules), 'ts');
  const project = makeProject({
    ...files,
    'package.json': '{ "type": "module" }',
    'audits/r/index.mdx': claims(Object.keys(expected)),
    'test/subtests.mjs': `import test from 'node:test';
      import assert from 'node:assert';
      import * as r from '../src/rules.ts';
      test('@rule r.parent', async (t) => { const one = r.parent(); await t.test('is one', () => assert.equal(one, 1)); });
      test('parent', async (t) => { await t.test('@rule r.subtest', (_, done) => { assert.ok(r.subtest()); done(); }); });
      test('@rule r.own-assert', (t) => t.assert.equal(r.ownAssert(), 1));`,
    'lib/old.cjs': "'use strict';\n/** @rule r.required */\nexports.required = function () {\n  return 1;\n};\n",
    'test/old.cjs': `const { it } = require('node:test');
      const assert = require('node:assert');
      it('@rule r.required', () => assert.strictEqual(require('../lib/old.cjs').required(), 1));`,
  });
  let run;
  beforeAll(async () => void (run = await project.call('test')));

  test('raises only what a test showed', async () => {
    expect(statuses(await buildReport(project.root))).toEqual(withPrefix(expected));
    expect(run.status).toBe(1);
    expect(run.stderr).toContain('test/rules.spec.ts:14: @rule r.wrong');
    expect(run.stderr).toContain('It does not load.');
  });

  test('runs other text in place of a file, and stores nothing', async () => {
    const replace = { 'lib/old.cjs': 'exports.required = () => 2;' };
    const runs = await runTestFiles(await loadProject(project.root), ['test/old.cjs'], { replace });
    expect(runs.get('test/old.cjs')).toMatchObject({ error: null, tests: [{ outcome: 'failed', byAssertion: true }] });
    expect(statuses(await buildReport(project.root))['r.required']).toBe('executed');
  });

  test('goes stale with the code and the helpers, and not with what is written beside them', async () => {
    const now = async () => statuses(await buildReport(project.root));
    project.write('report.json', '{}');
    project.write('public/_astro/page.js', '');
    project.edit('test/helper.ts', 'n, 1', '1, n');
    expect(await now()).toMatchObject({ 'r.helped': 'stale', 'r.required': 'executed' });
    project.edit('lib/old.cjs', 'return 1', 'return 2');
    expect(await now()).toMatchObject({ 'r.required': 'stale' });
  });
});

test('node:test runs plain JavaScript in a folder with no package.json', async () => {
  const { 'audits/r/index.mdx': page, ...files } = suite('node:test', Object.keys(BOTH), 'js');
  const project = makeProject({ 'a game/audits/r/index.mdx': page });
  for (const [file, text] of Object.entries(files)) project.write(`a game/${file}`, text);
  await project.call('test', '--root', 'a game');
  expect(statuses(await buildReport(`${project.root}/a game`))).toEqual(withPrefix(BOTH));
});

test("Vitest raises only what a test showed, under the project's own configuration", async () => {
  // Vitest turns process.exit into a failure of the one test that calls it.
  const expected = {
    ...BOTH,
    exits: 'executed',
    configured: 'executed',
    chai: 'executed',
    'meant-to-fail': 'anchored',
  };
  const project = makeProject({
    ...suite('vitest', Object.keys(expected), 'js'),
    'vitest.config.ts': `import { defineConfig } from 'vitest/config';
      export default defineConfig({
        resolve: { alias: { '@game': __dirname + '/src' } },
        test: { globals: true, setupFiles: ['./test/setup.ts'] },
      });`,
    'test/setup.ts': 'globalThis.ONE = 1;',
    'test/globals.test.ts': `import * as r from '@game/rules.js';
      it('@rule r.configured', () => { expect(r.configured()).toBe(ONE); });
      it('@rule r.chai', () => { assert.equal(r.chai(), 1); });
      it.fails('@rule r.meant-to-fail', () => { expect(r.meantToFail()).toBe(2); });`,
  });
  const before = readdirSync(project.root);
  const { status, stderr } = await project.call('test');
  expect(statuses(await buildReport(project.root)), stderr).toEqual(withPrefix(expected));
  expect(status).toBe(1);
  expect(readdirSync(project.root)).toEqual(['.cache', ...before]);
  project.edit('test/setup.ts', '1', '2');
  expect(statuses(await buildReport(project.root))['r.configured']).toBe('stale');
});
