import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../tools/files.ts';
import { audit, claim, makeProject, statuses } from './project.ts';

// Charity brings a player with 1 spice up to 2.
const charity = (claims, spice = 2, extra = '') => `title: Charity tops a player up
claims: [${claims}]
position:
  seats: [atreides, emperor]
  phase: charity
  atreides: { spice: 1 }
steps:
  - atreides: charity
    expect: { atreides: { spice: ${spice} } }
${extra}`;

describe('run', () => {
  const { call } = makeProject({
    'right.yaml': `\uFEFF${charity('a.b').replaceAll('\n', '\r\n')}`,
    'wrong.yaml': charity('a.b', 3),
    'idle.yaml': charity('a.b').replace(/ +expect.*/, ''),
  });

  test('plays a fixture from any path, and tells what happened', async () => {
    const { status, stdout } = await call('run', 'right.yaml', '--verbose');
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /✓ basic[^]*awaiting atreides, emperor[^]*atreides: .*charity[^]*\[charity\.top-up\][^]*✓ advanced/,
    );
  });

  test('exits 1 with the place, and expected against actual', async () => {
    const { status, stdout } = await call('run', 'wrong.yaml', 'idle.yaml');
    expect(status).toBe(1);
    expect(stdout).toMatch(/wrong\.yaml:8: .*\n.*spice\n +expected: 3\n +actual: +2\n/);
    expect(stdout).toContain('idle.yaml:7: This fixture has no expectation');
  });

  test('prints JSON alone', async () => {
    const { ok, fixtures } = JSON.parse(
      (await call('run', 'right.yaml', 'wrong.yaml', '--json', '--mode', 'basic')).stdout,
    );
    expect(ok).toBe(false);
    expect(fixtures).toMatchObject([
      { passed: true, runs: [{ mode: 'basic', failure: null }] },
      { passed: false, runs: [{ failure: { line: 8, step: 1, checks: [{ expected: '3', actual: '2' }] } }] },
    ]);
  });
});

describe('fixtures as evidence, on a copy of the engine', () => {
  const NAMES = ['played', 'staged', 'looked', 'recorded', 'wrong', 'garbled'];
  const fixtureFile = (name) => `audits/rules/fixtures/${name}.yaml`;
  const project = makeProject(
    {
      'audits/rules/index.mdx': audit(NAMES.map((name) => claim(`t.${name}`)).join('\n')),
      [fixtureFile('right')]: charity('t.played, t.staged, t.looked, t.garbled', 2, 'case: C1'),
      [fixtureFile('recorded')]: charity('t.recorded', 2, 'recorded: true'),
      [fixtureFile('wrong')]: charity('t.wrong', 3),
      [fixtureFile('garbled')]: charity('t.garbled', 2, 'modes: [basic'),
    },
    (root) => join(root, 'tools/bin.js'),
  );
  const report = () => JSON.parse(project.cli('report', '--json').stdout);
  const CHARITY = 'engine/phases/charity/charity.ts';
  const tag = (file, name, ...claims) =>
    project.edit(file, `export function ${name}`, `/** ${claims.map((id) => `@rule t.${id}`).join(' ')} */\n$&`);
  let first;

  beforeAll(() => {
    for (const path of ['engine', 'tools', 'package.json']) {
      cpSync(join(PACKAGE_ROOT, path), join(project.root, path), { recursive: true });
    }
    symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(project.root, 'node_modules'), 'junction');
    tag(CHARITY, 'charityDue', 'played', 'recorded', 'wrong', 'garbled');
    tag('engine/staging/position.ts', 'stagePosition', 'staged');
    tag('engine/staging/expectations.ts', 'checkExpectation', 'looked');
    project.cli('test');
    first = report();
  });

  test('play executes an anchor; staging, looking and recording do not', () => {
    expect(statuses(first)).toEqual({
      't.played': 'executed',
      't.staged': 'tested',
      't.looked': 'tested',
      't.recorded': 'anchored',
      't.wrong': 'failing',
      't.garbled': 'anchored',
    });
  });

  test('the report has each run, and expected against actual', () => {
    const [, right, wrong] = first.fixtures;
    expect(right).toMatchObject({ id: 'rules/right', file: fixtureFile('right'), case: 'C1', passed: true });
    expect(wrong.passed).toBe(false);
    expect(wrong.runs).toMatchObject(
      ['basic', 'advanced'].map((mode) => ({
        mode,
        failure: { line: 8, checks: [{ expected: '3', actual: '2' }] },
        lenses: { recovery: { verdict: 'not-run' } },
      })),
    );
  });

  test('an edited fixture is stale; an anchor changed to throw is stale, then failing', () => {
    project.edit(fixtureFile('wrong'), 'spice: 3', 'spice: 2');
    expect(statuses(report())).toMatchObject({ 't.wrong': 'stale', 't.played': 'executed' });

    project.edit(CHARITY, /export function charityDue.*\{\n/, '$&throw new Error("broken");');
    const stale = report();
    expect(statuses(stale)['t.played']).toBe('stale');
    expect(stale.fixtures.filter(({ passed }) => passed)).toEqual([]);

    expect(project.cli('test', fixtureFile('right')).status).toBe(1);
    expect(statuses(report())).toMatchObject({ 't.played': 'failing', 't.wrong': 'stale' });
  });
});
