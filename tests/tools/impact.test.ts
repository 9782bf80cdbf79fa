import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../tools/files.ts';
import { audit, claim, makeProject } from './project.ts';

const BONUS = 'engine/bonus.ts';
const fixture = (id, step, expectation) => `title: Charity
claims: [${id}]
modes: [basic]
position: { seats: [atreides, emperor], phase: charity, atreides: { spice: 1 } }
steps:
  - ${step}
    expect: ${expectation}
`;

const { root, cli, edit } = makeProject({
  'audits/charity/index.mdx': audit([claim('t.amount'), claim('t.wall')].join('\n')),
  'audits/other/index.mdx': audit(claim('t.apart')),
  'audits/guide/index.mdx': audit('<Position fixture="charity/amount" />'),
  'audits/charity/fixtures/amount.yaml': fixture('t.amount', 'atreides: charity', '{ atreides: { spice: 2 } }'),
  'audits/charity/fixtures/blind.yaml': fixture('t.wall', 'atreides: charity', '{ shield-wall: true }'),
  'audits/other/fixtures/idle.yaml': fixture('t.apart', 'note: Nobody acts.', '{ shield-wall: true }'),
  [BONUS]: '/** @rule t.amount */\nexport function bonus(): number {\n  return 0;\n}\n',
});
const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap((s) => ['-c', s]);
const git = (...args) => execFileSync('git', [...settings, ...args], { cwd: root, encoding: 'utf8', stdio: 'pipe' });
const impact = (...args) => JSON.parse(cli('impact', ...args, '--json').stdout);

beforeAll(() => {
  cpSync(join(PACKAGE_ROOT, 'engine'), join(root, 'engine'), { recursive: true });
  edit('engine/phases/charity/charity.ts', /^/, "import { bonus } from '../../bonus.ts';\n");
  edit('engine/phases/charity/charity.ts', 'const due = charityDue', 'const due = bonus() + charityDue');
  git('init');
  git('add', '.');
  git('commit', '-m', 'Start');
  git('tag', 'start');
});

test('a reformat touches nothing, though every fixture is played', () => {
  edit(BONUS, '  return 0;', '  // None.\n  return (0);');
  edit('audits/other/fixtures/idle.yaml', 'title', '# A comment.\ntitle');
  edit('audits/other/fixtures/idle.yaml', '[atreides, emperor]', '[Atreides, EMPEROR]');
  expect(impact()).toMatchObject({ claims: [], fixtures: [], audits: [], played: 3 });
});

test('a changed rule shows in its claim, in fixtures that pass or fail, and in the audits', () => {
  edit(BONUS, '(0)', '1');
  git('commit', '-am', 'Pay more');
  const { claims, fixtures, audits } = impact('start');
  expect(claims.map(({ id, reasons }) => [id, reasons])).toEqual([
    ['t.amount', ['bonus has changed', 'its fixture charity/amount ends differently']],
    ['t.wall', ['its fixture charity/blind ends differently']],
  ]);
  const values = expect.arrayContaining([{ path: 'own.atreides.spice', before: '2', after: '3' }]);
  expect(fixtures).toMatchObject([
    { id: 'charity/amount', edited: false, runs: [{ before: 'passed', after: 'failed', values }] },
    { id: 'charity/blind', runs: [{ before: 'passed', after: 'passed', values }] },
  ]);
  expect(audits.map(({ slug }) => slug)).toEqual(['charity', 'guide']);
  expect(git('status', '--porcelain')).toBe('');
});

test("Markdown holds the difference, and keeps a claim's text as text", () => {
  edit('audits/other/index.mdx', 'It holds.', 'Ask @paul about `<b>`.');
  const { stdout } = cli('impact', 'start', '--format', 'markdown');
  expect(stdout).toMatch(/```diff\n[^]*- +return 0;[^]*\+ +return 1;/);
  expect(stdout).toContain('> Ask \\@paul about \\<b\\>.');
  expect(stdout).toContain('- [ ] audits/other/index.mdx: 1 claim');
});

test('an unknown base is a wrong call', () => {
  expect(cli('impact', 'nowhere')).toMatchObject({ status: 2, stderr: expect.stringContaining('"nowhere"') });
});
