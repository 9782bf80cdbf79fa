import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../tools/files.ts';
import { buildReport } from '../../tools/index.ts';
import { audit, claim, makeProject, statuses } from './project.ts';

const naming = (name) => `{ meta: { claims: ['rule.${name}'] } }`;
const anchor = (name) => `/** @rule rule.${name} */\nexport function ${name}() { return 1; }\n`;
const calling = (name, runner = 'test') =>
  `${runner}('${name}', ${naming(name)}, () => expect(rules.${name}()).toBe(1));`;
const testFile = (...lines) =>
  [
    `import { afterAll, describe, expect, test } from 'vitest';`,
    `import * as rules from '../src/rules.ts';`,
    ...lines,
  ].join('\n');
const projectOf = (names, source, tests) =>
  makeProject({
    'audits/rules/index.mdx': audit(names.map((name) => claim(`rule.${name}`)).join('\n')),
    'src/rules.ts': source,
    ...tests,
  });

/** Vitest as it runs our own tests. `test` would run this project's as another's. */
function underOurConfig({ node, write }, ...args) {
  const config = JSON.stringify(join(PACKAGE_ROOT, 'tools/evidence/config.ts'));
  write(
    '.config.mjs',
    `const { evidenceConfig } = await import(String(${config})); export default { test: evidenceConfig(process.cwd()) };`,
  );
  const [tsx, vitest] = ['tsx/dist/cli.mjs', 'vitest/vitest.mjs'].map((bin) => join(PACKAGE_ROOT, 'node_modules', bin));
  return node(tsx, vitest, 'run', '-c', '.config.mjs', ...args);
}

describe('only a passing test that runs the anchor makes a claim executed', () => {
  const CASES = [
    ['honest', 'executed', calling('honest')],
    [
      'inherited',
      'executed',
      `describe('s', ${naming('inherited')}, () => { test('t', () => expect(rules.inherited()).toBe(1)); });`,
    ],
    ['titled', 'executed', `test('@rule rule.titled', () => expect(rules.titled()).toBe(1));`],
    ['untested', 'anchored', ''],
    ['skipped', 'anchored', calling('skipped', 'test.skip')],
    ['halfdone', 'anchored', `${calling('halfdone')} test.todo('rest', ${naming('halfdone')});`],
    ['unreached', 'anchored', `if (false) ${calling('unreached')}`],
    ['unasserted', 'anchored', `test('t', ${naming('unasserted')}, () => { rules.unasserted(); });`],
    ['inverted', 'anchored', `test.fails('t', ${naming('inverted')}, () => expect(rules.inverted()).toBe(2));`],
    ['unrun', 'tested', `test('t', ${naming('unrun')}, () => expect(rules.honest()).toBe(1));`],
    ['early', 'tested', `const early = rules.early(); test('t', ${naming('early')}, () => expect(early).toBe(1));`],
    [
      'borrowed',
      'tested',
      `test('a', () => expect(rules.borrowed()).toBe(1)); test('b', ${naming('borrowed')}, () => expect(1).toBe(1));`,
    ],
    ['mixed', 'failing', `${calling('mixed')} test('t', ${naming('mixed')}, () => expect(rules.mixed()).toBe(2));`],
    ['untidy', 'failing', `describe('s', () => { afterAll(() => { throw new Error('no'); }); ${calling('untidy')} });`],
  ];
  const UNANCHORED = `export const text = \`\n${anchor('quoted')}\`;
export function quoted() { return 1; }
/**
 * \`\`\`
 * @rule rule.fenced
 * \`\`\`
 */
export function fenced() { return 1; }`;
  let report, run;

  beforeAll(async () => {
    const anchored = [...CASES.map(([name]) => name), 'unloadable'];
    const project = projectOf([...anchored, 'quoted', 'fenced'], anchored.map(anchor).join('') + UNANCHORED, {
      'tests/rules.test.ts': testFile(...CASES.map(([, , code]) => code), calling('quoted'), calling('fenced')),
      'tests/unloadable.test.ts': testFile(`import './gone.ts';`, calling('unloadable')),
    });
    run = underOurConfig(project);
    report = JSON.parse(project.cli('report', '--json').stdout);
  });

  test.each([...CASES, ['quoted', 'stated'], ['fenced', 'stated'], ['unloadable', 'failing']])(
    '%s is %s',
    (name, status) => {
      const found = report.claims.find(({ id }) => id === `rule.${name}`);
      expect(found.status).toBe(status);
      if (status !== 'executed' && status !== 'failing' && name !== 'halfdone') {
        expect(found.facets.implementation.verdict).not.toBe('passed');
      }
    },
  );

  test('a failure is a finding, and keeps its message', () => {
    expect(run.status).toBe(1);
    const { tests } = report.claims.find(({ id }) => id === 'rule.mixed');
    expect(tests[1]).toMatchObject({
      file: 'tests/rules.test.ts',
      line: 15,
      message: expect.stringContaining('1 to be 2'),
    });
  });
});

test('results follow the code: not run, executed, stale, failing', async () => {
  const { root, cli, edit, write } = projectOf(['a', 'b'], anchor('a') + anchor('b'), {
    'tests/a.test.ts': testFile(`import './helper.ts';`, calling('a')),
    'tests/b.test.ts': testFile(calling('b')),
    'tests/helper.ts': '',
    'tests/other.test.ts': testFile(`test('names no claims', () => expect(1).toBe(2));`),
  });
  const now = async () => Object.values(statuses(await buildReport(root)));
  expect(await now()).toEqual(['anchored', 'anchored']);

  expect(cli('test', 'tests/a.test.ts').status).toBe(0);
  expect(await now()).toEqual(['executed', 'anchored']);
  expect(cli('test').stdout).toContain('1 file to run; 1 unchanged.');
  expect(await now()).toEqual(['executed', 'executed']);

  write('tests/helper.ts', 'export {};');
  expect(await now()).toEqual(['stale', 'executed']);
  write('tests/helper.ts', '');

  edit('src/rules.ts', 'return 1', 'throw new Error("broken")');
  expect(await now()).toEqual(['stale', 'stale']);
  expect(cli('test').status).toBe(1);
  expect(await now()).toEqual(['failing', 'executed']);

  rmSync(join(root, 'tests/b.test.ts'));
  expect(await now()).toEqual(['failing', 'anchored']);
});

test('an expectation that fails in a promise which nobody awaits fails its file, on every run', async () => {
  const careless = `test('t', ${naming('a')}, async () => {
    expect(rules.a()).toBe(1);
    Promise.resolve().then(() => expect(rules.a()).toBe(2));
    await new Promise((done) => setTimeout(done, 20));
  });`;
  const project = projectOf(['a', 'b'], anchor('a') + anchor('b'), {
    'tests/a.test.ts': testFile(careless),
    'tests/b.test.ts': testFile(calling('b')),
  });
  for (const run of [() => underOurConfig(project), () => project.cli('test')]) {
    expect(run().status).toBe(1);
    expect(statuses(await buildReport(project.root))).toEqual({ 'rule.a': 'failing', 'rule.b': 'executed' });
  }
});

test('code that is edited while its test runs is stale', async () => {
  const meddle = `import { appendFileSync } from 'node:fs'; appendFileSync('src/rules.ts', '// Later.');`;
  const { root, cli } = projectOf(['a'], anchor('a'), { 'tests/a.test.ts': testFile(meddle, calling('a')) });
  expect(cli('test').status).toBe(0);
  expect(statuses(await buildReport(root))).toEqual({ 'rule.a': 'stale' });
});

test("a name filter adds to a file's results", async () => {
  const { root, node, write } = projectOf(['one', 'two'], anchor('one') + anchor('two'), {
    'tests/a.test.ts': testFile(calling('one'), calling('two')),
  });
  const vitest = (name) => underOurConfig({ node, write }, '-t', name);
  expect(vitest('one').status).toBe(0);
  expect(Object.values(statuses(await buildReport(root)))).toEqual(['executed', 'anchored']);
  vitest('two');
  expect(Object.values(statuses(await buildReport(root)))).toEqual(['executed', 'executed']);
});
