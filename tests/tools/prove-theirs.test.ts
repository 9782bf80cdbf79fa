import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { audit, claim, makeProject, statuses } from './project.ts';

const RULES = `/** @rule t.tie */
function wins(a, b) {
  return a >= b;
}

/** @rule t.crash */
function first(scores) {
  return scores[0].total;
}

/** @rule t.invariant */
function checked(spice) {
  assert(spice !== undefined);
  return spice;
}

/** @rule t.loop */
function next(turn) {
  return turn + 1;
}

/** @rule t.free */
function untaxed(due) {
  return due;
}

/** @rule t.red */
function bonus() {
  return 2;
}
`;
const NAMES = 'wins, first, checked, next, untaxed, bonus';
const TIE = 'assert.equal(wins(2, 2), true);';
const TESTS = `
describe('@rule t.tie', () => test('a tie', () => { ${TIE} assert.equal(wins(1, 2), false); }));
test('it names no claim, and would notice', () => assert.equal(wins(3, 3), true));
test('@rule t.crash', () => assert.equal(first([{ total: 4 }]), 4));
test('@rule t.invariant', () => assert.equal(checked(1), 1));
test('@rule t.loop', () => {
  let turn = 0;
  try { while (turn < 10) turn = next(turn); } catch {}
  assert.equal(turn, 10);
});
test('@rule t.free', () => assert.equal(untaxed(3), 3));
test('@rule t.red', () => assert.equal(bonus(), 7));
`;
const AUDIT = audit(['tie', 'crash', 'invariant', 'loop', 'free', 'red'].map((id) => claim(`t.${id}`)).join('\n'));

function commandsOf(project) {
  const json = (...args) => JSON.parse(project.cli(...args, '--json').stdout);
  return { json, prove: (...args) => Object.fromEntries(json('prove', ...args).claims.map((each) => [each.id, each])) };
}

describe("prove, on another project's CommonJS and node:test", () => {
  const source = `const assert = require('node:assert');\n${RULES}module.exports = { ${NAMES} };\n`;
  const project = makeProject({
    'audits/rules/index.mdx': AUDIT,
    'audits/rules/patches.yaml': '- { claim: t.free, file: my game/rules.js, find: return due;, replace: return 0; }\n',
    'my game/rules.js': source,
    'test/rules.js': `const { describe, test } = require('node:test');
      const assert = require('node:assert');
      const { ${NAMES} } = require('../my game/rules.js');${TESTS}`,
  });
  const { json, prove } = commandsOf(project);
  let cold;

  beforeAll(() => {
    project.cli('test');
    cold = prove('--lock');
  });

  test('failed assertions prove a claim, by its mutants or its patch, and no source is written', () => {
    expect(cold['t.tie']).toMatchObject({ holds: true, killed: 2, total: 2, runs: 1 });
    expect(statuses(json('report'))).toMatchObject({ 't.tie': 'proven', 't.free': 'proven', 't.crash': 'executed' });
    expect(readFileSync(join(project.root, 'my game/rules.js'), 'utf8')).toBe(source);
  });

  test("a throw, the code's own assertion, an endless loop and a test that fails already kill nothing", () => {
    for (const id of ['t.crash', 't.invariant'])
      expect(cold[id]).toMatchObject({ holds: false, killed: 0, crashed: 1 });
    // Two at a time still ends on ten.
    expect(cold['t.loop']).toMatchObject({ holds: false, killed: 0, total: 1, crashed: 1 });
    expect(cold['t.red']).toMatchObject({ holds: false, killed: 0, runs: 0 });
  });

  test("a proof goes with its test, and another test's kill is not its own", () => {
    project.edit('test/rules.js', TIE, '');
    expect(json('report').claims[0].proof).toBeNull();
    expect(prove('--claim', 't.tie')['t.tie']).toMatchObject({ holds: false, killed: 1, total: 2 });
    project.edit('my game/rules.js', 'a >= b', 'a > b');
    expect(json('report').claims[0].proof).toBeNull();
  });

  test('a killed canary is an error', () => {
    const once = `const fs = require('node:fs');
      test('@rule t.tie', () => { assert(!fs.existsSync('.seen')); fs.writeFileSync('.seen', ''); wins(1, 1); });`;
    project.edit('test/rules.js', /$/, once);
    expect(json('prove', '--claim', 't.tie')).toMatchObject({ ok: false, error: expect.stringContaining('canary') });
  });
});

test("prove, on another project's TypeScript and Vitest", () => {
  const project = makeProject({
    'audits/rules/index.mdx': AUDIT,
    'src/rules.ts': `const BONUS: number = 2;
      /** @rule t.tie */
      export const bonus = (scores: { total: number }[]): number[] => [scores[0].total, BONUS];`,
    'src/rules.spec.ts': `import { expect, test } from 'vitest';
      import { bonus } from './rules';
      test('@rule t.tie', () => expect(bonus([{ total: 4 }])[1]).toBe(2));`,
  });
  expect(commandsOf(project).prove()['t.tie']).toMatchObject({ holds: true, killed: 3, total: 3, crashed: 1 });
});

test("an assertion in a Vitest hook kills nothing, and code is mutated even in a folder named as a tool's output", () => {
  const ids = ['before', 'after', 'body'];
  const project = makeProject({
    'audits/rules/index.mdx': audit(ids.map((id) => claim(`t.${id}`)).join('\n')),
    'target/rules.js': ids.map((id) => `/** @rule t.${id} */\nexport const ${id} = () => true;\n`).join(''),
    'rules.test.js': `import { afterEach, beforeEach, describe, expect, test } from 'vitest';
      import { after, before, body } from './target/rules.js';
      describe('@rule t.before', () => {
        beforeEach(() => { expect(before()).toBe(true); });
        test('idle', () => expect(1).toBe(1));
      });
      describe('@rule t.after', () => {
        afterEach(() => { expect(after()).toBe(true); });
        test('idle', () => expect(1).toBe(1));
      });
      describe('@rule t.body', () => {
        beforeEach(() => {});
        afterEach(() => { expect(body()).toBe(true); });
        test('busy', () => expect(body()).toBe(true));
      });`,
  });
  expect(commandsOf(project).prove()).toMatchObject({
    't.before': { holds: false, killed: 0, crashed: 1 },
    't.after': { holds: false, killed: 0, crashed: 1 },
    't.body': { holds: true, killed: 1 },
  });
});
