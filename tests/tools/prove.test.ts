import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../tools/files.ts';
import { audit, claim, makeProject, statuses } from './project.ts';

const CHARITY = 'engine/phases/charity/charity.ts';
const RULES = 'engine/phases/charity/steps.ts';
const FIXTURE = 'audits/rules/fixtures/charity.yaml';
const PATCHES = 'audits/rules/patches.yaml';
const CLAIMS = ['t.sum', 't.crash', 't.loop', 't.idle', 't.free', 't.checked'];
const STRONG = 'expect: { atreides: { spice: 2 } }';

// Charity's amount passes through each of these, and none changes it.
const RULES_TEXT = `const BONUS = 1;

/** @rule t.sum @rule t.rider */
function sum(due: number): number {
  return due + BONUS - 1;
}

/** @rule t.crash */
function crash(due: number): number {
  return [{ due }][0].due;
}

/** @rule t.loop */
function loop(due: number): number {
  for (let left = due; left; left -= due) continue;
  return due;
}

/** @rule t.idle */
function idle(due: number): number {
  return Number.isNaN(due) ? due * due : due;
}

/** @rule t.free */
function untaxed(due: number): number {
  return due;
}

export const adjust = (due: number): number => untaxed(idle(loop(crash(sum(due)))));
`;

function copyWorkbench(root) {
  for (const path of ['engine', 'tools', 'package.json'])
    cpSync(join(PACKAGE_ROOT, path), join(root, path), { recursive: true });
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
}

describe('prove, on a copy of the engine', () => {
  const project = makeProject(
    {
      'audits/rules/index.mdx': audit([...CLAIMS, 't.rider', 't.alone'].map((id) => claim(id)).join('\n')),
      [FIXTURE]: `title: Charity tops a player up
claims: [${CLAIMS.join(', ')}]
position: { seats: [atreides, emperor], phase: charity, atreides: { spice: 1 } }
steps:
  - atreides: charity
    ${STRONG}
`,
      'audits/rules/fixtures/rider.yaml': `title: It looks at something else
claims: [t.rider]
position: { seats: [atreides, emperor], phase: charity, atreides: { spice: 0 } }
steps:
  - expect: { shield-wall: true }
`,
      [PATCHES]: `- { claim: t.free, file: ${RULES}, find: 'untaxed(due: number): number { return due;', replace: 'untaxed(due: number): number { return due * 2;' }\n`,
    },
    (root) => join(root, 'tools/bin.js'),
  );
  const json = (...args) => JSON.parse(project.cli(...args, '--json').stdout);
  const prove = (...args) => Object.fromEntries(json('prove', ...args).claims.map((proof) => [proof.id, proof]));
  const scores = (proofs) => Object.values(proofs).map(({ id, holds, killed, total }) => [id, holds, killed, total]);
  let unproved;
  let cold;

  beforeAll(() => {
    copyWorkbench(project.root);
    project.write(RULES, RULES_TEXT);
    project.edit(
      CHARITY,
      'export function charityDue',
      `import { adjust } from './steps.ts';
export function charityDue(...args) { return adjust(plainDue(...args)); }
/** @rule t.alone */
function plainDue`,
    );
    project.edit('engine/kernel/soundness.ts', 'export function brokenInvariant', '/** @rule t.checked */\n$&');
    project.cli('test');
    unproved = json('report');
    cold = prove();
  });

  test('a claim is proven once its fixtures kill its mutants, those of the constants that it reads included', () => {
    expect(unproved.claims[0]).toMatchObject({ id: 't.sum', status: 'executed', proof: null });
    expect(cold['t.sum']).toMatchObject({ holds: true, killed: 2, total: 2, blocked: 2 });
    expect(statuses(json('report'))).toMatchObject({ 't.sum': 'proven', 't.free': 'proven', 't.crash': 'executed' });
  });

  test('the check of the invariants executes no anchor', () => {
    expect(statuses(unproved)['t.checked']).toBe('tested');
  });

  test('the kills of other claims are not its own', () => {
    expect(cold['t.rider']).toMatchObject({ holds: false, killed: 0, borrowed: 4, runs: 2 });
  });

  test('neither a crash nor an endless loop is a kill', () => {
    for (const id of ['t.crash', 't.loop']) expect(cold[id]).toMatchObject({ holds: false, killed: 0, crashed: 1 });
  });

  test('a mutant that no run reaches counts against the claim, and is printed as a diff', () => {
    expect(cold['t.idle'].survivors.map(({ fate }) => fate)).toContain('unreached');
    expect(project.cli('prove', '--claim', 't.idle').stdout).toMatch(
      /steps\.ts:21 \(no run reaches it\)\n +- return .* due \* due : due;\n +\+ return .* due \/ due : due;/,
    );
  });

  test('running no test is an error', () => {
    const { status, stderr } = project.cli('prove', '--claim', 't.alone');
    expect([status, stderr]).toEqual([1, expect.stringContaining('No tests were run')]);
  });

  test('cached, cold and piecemeal results are equal', () => {
    expect(prove()).toEqual(cold);
    rmSync(join(project.root, '.cache/proof'), { recursive: true });
    expect(prove('--claim', 't.rider')['t.rider']).toEqual(cold['t.rider']);
    expect(prove()).toEqual(cold);
  });

  test('a weakened fixture drops its claim from proven, which breaks the lock', () => {
    project.cli('prove', '--lock');
    expect(project.cli('prove', '--locked').status).toBe(0);
    project.edit(FIXTURE, STRONG, 'expect: { shield-wall: true }');
    project.cli('test');
    expect(json('report').claims[0]).toMatchObject({ status: 'executed', proof: null });
    // Two mutants leave nothing to claim, so they still block the step. That is no kill.
    expect(prove()).toMatchObject({
      't.sum': { holds: false, killed: 0, total: 2, blocked: 2 },
      't.free': { holds: false },
    });
    expect(statuses(json('report'))['t.sum']).toBe('executed');
    expect(project.cli('prove', '--locked')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('t.sum is not proven'),
    });
    project.cli('prove', '--lock');
    project.edit(FIXTURE, 'expect: { shield-wall: true }', STRONG);
    expect(json('prove', '--locked')).toMatchObject({
      ok: false,
      error: expect.stringContaining('t.sum is no longer'),
    });
  });

  test('a reformat changes nothing', () => {
    project.write(
      RULES,
      `// Moved.\n${RULES_TEXT.replaceAll('  ', '\t\t').replace('due + BONUS - 1;', '((due\n+BONUS) - (1))')}`,
    );
    expect(scores(prove())).toEqual(scores(cold));
  });

  test('check fails on a patch that no longer applies', () => {
    const stale = () => json('check').problems.filter(({ code }) => code === 'stale-patch');
    expect(stale()).toEqual([]);
    project.edit(RULES, /untaxed/g, 'whole');
    expect(stale()).toMatchObject([{ file: PATCHES, line: 1 }]);
  });

  test('a killed canary is an error', () => {
    project.edit(RULES, /function sum.*\n/, '$&if (due > 5) globalThis.spoilt = due;\nif (globalThis.spoilt) due++;\n');
    expect(json('prove', '--claim', 't.sum')).toMatchObject({ ok: false, error: expect.stringContaining('canary') });
  });
});

test('our own ordinary tests prove a claim that has no fixture', () => {
  const project = makeProject(
    {
      'audits/rules/index.mdx': audit(['t.loaded', 't.loop', 't.wait', 't.order'].map((id) => claim(id)).join('\n')),
      'tests/engine/quick.test.ts': `import { expect, test } from 'vitest';
        import { due, next, ready } from '../../${RULES}';
        test('@rule t.loaded', () => expect(due(2)).toBe(3));
        test('@rule t.loop', () => {
          let turn = 0;
          try { while (turn < 10) turn = next(turn); } catch {}
          expect(turn).toBe(10);
        });
        test('@rule t.wait', () => new Promise((done) => ready() && done(expect(1).toBe(1))));`,
      'tests/engine/ordered.test.ts': `import { expect, test } from 'vitest';
        import { larger } from '../../${RULES}';
        let runs = 0;
        test('@rule t.order', () => expect([++runs, larger(2, 1)]).toEqual([1, true]));`,
    },
    (root) => join(root, 'tools/bin.js'),
  );
  copyWorkbench(project.root);
  project.write(
    RULES,
    `const BONUS = 1;
    /** @rule t.loaded */ export const due = (spice: number): number => spice + BONUS;
    /** @rule t.loop */ export const next = (turn: number): number => turn + 1;
    /** @rule t.wait */ export const ready = (): boolean => true;
    /** @rule t.order */ export const larger = (a: number, b: number): boolean => a > b;`,
  );
  expect(JSON.parse(project.cli('prove', '--json').stdout).claims).toMatchObject([
    { id: 't.loaded', holds: true, killed: 2, total: 2 },
    { id: 't.loop', holds: false, killed: 0, total: 1, crashed: 1 },
    { id: 't.wait', holds: false, killed: 0, crashed: 1 },
    // Its test fails when it is run twice, which must not pass for a kill.
    { id: 't.order', holds: false, killed: 1, total: 2 },
  ]);
});
