import { expect, test } from 'vitest';
import { buildReport } from '../../tools/index.ts';
import { SOURCES, audit, claim, makeProject } from './project.ts';

const AUDIT = 'audits/battle/index.mdx';
const FIXTURE = 'audits/battle/fixtures/tie.yaml';
const TIE = claim('battle.tie', `basis="printed" sources={['rulebook#p.9']} aliases={['battle.draw']}`);

const fixture = `title: A tie
claims: [battle.tie]
position:
  seats: [atreides, emperor]
  turn: 2
steps:
  - expect:
      atreides: { spice: 10 }
`;

const SOUND = {
  [AUDIT]: audit(TIE),
  'audits/sources.yaml': SOURCES,
  'src/battle.ts': '/** @rule battle.tie */\nexport function winner() {}\n',
};

const reportOf = (files) => buildReport(makeProject({ ...SOUND, ...files }).root);
const inAudit = (body) => ({ [AUDIT]: audit(`${TIE}\n${body}`) });
const inFixture = (from, to) => ({ [FIXTURE]: fixture.replace(from, to) });

// prettier-ignore
test.each([
  ['an unknown id in a tag', { 'src/a.ts': '\n/**\n * @rule battle.tei\n */\nconst a = 1;' }, 'src/a.ts:3', 'unknown-claim', 'Did you mean "battle.tie"?'],
  ['an unknown id in a test', { 'tests/a.test.ts': `test('a', {\n meta: { claims: ['battle.ties'] } }, f);` }, 'tests/a.test.ts:2', 'unknown-claim', '"battle.tie"'],
  ['an unknown id that the engine cites', { 'engine/a.ts': `say('table.spice');\nsay('battle.ti');`, 'engine/kernel/index.ts': '' }, 'engine/a.ts:2', 'unknown-claim', '"battle.tie"'],
  ['a tag on a type', { 'src/a.ts': '/** @rule battle.tie */\ninterface A {}' }, 'src/a.ts:1', 'misplaced-tag', 'Move it'],
  ['a tag in a test', { 'tests/a.ts': '/** @rule battle.tie */\nfunction a() {}' }, 'tests/a.ts:1', 'misplaced-tag', 'meta'],
  ['no claims at all', { [AUDIT]: audit('Prose.'), 'src/battle.ts': '' }, `${AUDIT}:1`, 'no-claims', '<Claim'],
  ['a missing fixture', inAudit('<Position fixture="battle/tie" />'), `${AUDIT}:11`, 'unknown-fixture', 'fixtures/<name>.yaml'],
  ['a missing source', inAudit(claim('a.b', `basis="faq" sources={['rulebok#p.1']}`)), `${AUDIT}:11`, 'unknown-source', '"rulebook"'],
  ['a printed claim without a source', inAudit(claim('a.b', 'basis="printed"')), `${AUDIT}:11`, 'unsourced-claim', 'Add sources'],
  ['a misspelt basis', inAudit(claim('a.b', 'basis="polcy"')), `${AUDIT}:11`, 'invalid-audit', '"policy"'],
  ['a misspelt prop', inAudit(claim('a.b', 'basis="policy"\n  source={[]}')), `${AUDIT}:12`, 'invalid-audit', '"sources"'],
  ['a computed prop', inAudit(claim('a.b', 'basis={pick()}')), `${AUDIT}:11`, 'invalid-audit', 'basis="text"'],
  ['a question with no default', inAudit(claim('q.a', 'basis="unresolved"')), `${AUDIT}:11`, 'invalid-audit', 'exactly one'],
  ['a claim that supersedes itself', inAudit(claim('a.b', 'basis="policy" supersedes="a.b"')), `${AUDIT}:11`, 'invalid-audit', 'later claim'],
  ['an unknown ruling', inAudit(claim('a.b', 'basis="policy" ruling="ties"')), `${AUDIT}:11`, 'unknown-ruling', 'defineRuling'],
  ['an unknown component', inAudit('<Postion fixture="a/b" />'), `${AUDIT}:11`, 'invalid-audit', '"Position"'],
  ['code in prose', inAudit('Write {bid}.'), `${AUDIT}:11`, 'invalid-audit', 'backticks'],
  ['an unclosed claim', inAudit('<Claim id="a.b" basis="policy">\nText.'), `${AUDIT}:11`, 'syntax', 'Close every tag'],
  ['an impossible date', { [AUDIT]: audit(TIE).replace('12-25', '13-25') }, `${AUDIT}:3`, 'invalid-audit', '2026-12-25'],
  ['a source reported by nobody', { 'audits/sources.yaml': SOURCES.replace('first-hand', 'reported') }, 'audits/sources.yaml:2', 'invalid-source', 'reportedBy'],
  ['a file that is never read', { 'audits/battle/fixtures/tie.yml': fixture }, 'audits/battle/fixtures/tie.yml:1', 'stray-file', 'tie.yaml'],
  ['fixture: no expectation', inFixture(/expect:[^]*/, 'note: Nothing.'), `${FIXTURE}:6`, 'no-expectation', '"expect"'],
  ['fixture: an empty expectation', inFixture('{ spice: 10 }', '{}'), `${FIXTURE}:6`, 'no-expectation', '"expect"'],
  ['fixture: an unknown claim', inFixture('battle.tie', 'battle.tied'), `${FIXTURE}:2`, 'unknown-claim', '"battle.tie"'],
  ['fixture: an unknown cited claim', inFixture('atreides: { spice: 10 }', 'not-logged: [battle.tye]'), `${FIXTURE}:8`, 'unknown-claim', '"battle.tie"'],
  ['fixture: a misspelt key', inFixture('turn', 'trun'), `${FIXTURE}:5`, 'invalid-fixture', '"turn"'],
  ['fixture: a misspelt key of a seat', inFixture('spice', 'spise'), `${FIXTURE}:8`, 'invalid-fixture', '"spice"'],
  ['fixture: a wrong type', inFixture('turn: 2', 'turn: two'), `${FIXTURE}:5`, 'invalid-fixture', 'Write a number'],
  ['fixture: a repeated key', inFixture('turn: 2', 'turn: 2\n  turn: 3'), `${FIXTURE}:6`, 'syntax', 'Keep one'],
  ['fixture: an unknown seat in a position', { ...inAudit('<Position fixture="battle/tie" seat="emporer" />'), [FIXTURE]: fixture }, `${AUDIT}:11`, 'invalid-audit', '"emperor"'],
])('check finds %s', async (_, files, place, code, suggestion) => {
  const { problems } = await reportOf(files);
  expect(problems.map((problem) => [`${problem.file}:${problem.line}`, problem.code, problem.suggestion])).toEqual([
    [place, code, expect.stringContaining(suggestion)],
  ]);
});

test.each(['battle.tie', 'battle.draw'])('a second %s is reported at both places', async (id) => {
  const { problems } = await reportOf({ 'audits/other/index.mdx': audit(claim(id)) });
  expect(problems).toMatchObject([
    { file: AUDIT, line: 9, code: 'duplicate-id', message: expect.stringContaining('audits/other/index.mdx:9') },
    { file: 'audits/other/index.mdx', line: 9, code: 'duplicate-id' },
  ]);
});

test('claims in code fences and comments are not claims', async () => {
  const { claims, problems } = await reportOf(inAudit(`\`\`\`mdx\n${claim('a.b')}\`\`\`\n\n{/* ${claim('a.c')} */}`));
  expect([claims.map(({ id }) => id), problems]).toEqual([['battle.tie'], []]);
});

test('a byte-order mark and Windows line ends change nothing', async () => {
  const windows = Object.entries(SOUND).map(([file, text]) => [file, `\uFEFF${text.replaceAll('\n', '\r\n')}`]);
  expect(await reportOf(Object.fromEntries(windows))).toEqual(await reportOf({}));
});

test('a claim is read with its citations and readings', async () => {
  const body = `<Claim id="q.storm" basis="faq" sources={['digest#1.01 # b']} supersedes="battle.draw">
  Does the *storm* strike \`here\`?
  <Reading holders={['digest']} date="2020">It does.</Reading>
  <Reading default>It does not.</Reading>
</Claim>`;
  const [tie, storm] = (await reportOf(inAudit(body))).claims;
  expect(tie).toMatchObject({ inferred: false, status: 'superseded', supersededBy: 'q.storm' });
  expect(storm).toMatchObject({
    text: 'Does the storm strike here?',
    inferred: true,
    citations: [{ source: 'digest', locator: '1.01 # b' }],
    readings: [
      { text: 'It does.', holders: ['digest'], default: false, date: '2020' },
      { text: 'It does not.', holders: [], default: true },
    ],
  });
});

test('a cached, a damaged and an empty cache give one report, and an edit is seen', async () => {
  const { root, write, edit } = makeProject(SOUND);
  const cold = await buildReport(root);
  expect(await buildReport(root)).toEqual(cold);
  write('.cache/parsed/audits.json', '{"version":');
  expect(await buildReport(root)).toEqual(cold);
  edit(AUDIT, 'It holds.', 'It falls.');
  expect((await buildReport(root)).claims[0].text).toBe('It falls.');
});

test('check exits 0, then 1 with file, line and suggestion', async () => {
  const { cli, call, edit, root } = makeProject(SOUND);
  expect(await call('check', '--root', root)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No problems'),
  });
  edit('src/battle.ts', 'battle.tie', 'battle.tei');
  const { status, stdout } = cli('check');
  expect(status).toBe(1);
  expect(stdout).toContain(
    'src/battle.ts:1: There is no claim "battle.tei". [unknown-claim]\n  Did you mean "battle.tie"?',
  );
  expect(JSON.parse((await call('check', '--json')).stdout)).toMatchObject({ ok: false, problems: [{ line: 1 }] });
  expect(await call('check', '--audit', 'battle')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 elsewhere'),
  });
});

test.each([
  [['chek'], 'check'],
  [['check', '--nope'], '--nope'],
  [['check', '--root', 'nowhere'], 'not a folder'],
  [['check', '--audit', 'batle'], 'Did you mean "battle"?'],
  [['run'], 'files'],
  [['run', 'nowhere.yaml', '--json'], 'no file "nowhere.yaml"'],
  [['test', 'src'], 'holds no fixture'],
])('%j is a wrong call', async (args, cause) => {
  expect(await makeProject(SOUND).call(...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
