import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseJUnit } from '../../tools/evidence/junit/parse.ts';
import { buildReport } from '../../tools/report/build.ts';
import { audit, claim, makeProject, statuses } from './project.ts';

const page = (...ids) => audit(ids.map((id) => claim(id)).join('\n'));
const xml = (...cases) =>
  `<?xml version="1.0"?>\n<testsuites><testsuite name="all">${cases.join('')}</testsuite></testsuites>`;
const now = async ({ root }) => statuses(await buildReport(root));

test.each([
  ['<testcase name="t"/>', 'passed'],
  ['<testcase name="t"><flakyFailure/><system-out>&lt;failure&gt;</system-out></testcase>', 'passed'],
  ['<testcase name="t"><failure/></testcase>', 'failed'],
  ['<testcase name="t"><error><![CDATA[<boom>]]></error></testcase>', 'failed'],
  ['<testcase name="t"/><error message="The suite did not end."/>', 'failed'],
  ['<testcase name="t"><skipped/></testcase>', 'not-run'],
  ['<testcase name="t"><skipped type="todo"/><failure/></testcase>', 'not-run'],
  ['<testcase name="t" status="notrun"/>', 'not-run'],
  ['<testcase name="t" assertions="0"/>', 'not-run'],
])('%s is %s', (text, outcome) => {
  expect(parseJUnit('a.xml', xml(text))).toMatchObject([{ name: 't', outcome }]);
});

test('a long report keeps every escaped character', () => {
  const cases = parseJUnit('a.xml', xml('<testcase name="&#64;rule a.b &gt; 1"/>'.repeat(3000)));
  expect(cases.at(-1).name).toBe('@rule a.b > 1');
});

test('code in another language reaches tested, and goes stale', async () => {
  const project = makeProject({
    'audits/r/index.mdx': page('r.tie', 'r.draw', 'r.move', 'r.pass', 'r.win', 'r.unbuilt'),
    'game/rules.py': `# @rule r.tie
@cache
def winner(a, b):
    return a

def draw():
    """Takes a card.

    @rule r.draw
    """
    return "@rule r.unbuilt"
`,
    'game/move.go': '// @rule r.move\n// @rule r.pass\nfunc (g *Game) Move(to int) {\n\tg.at = to\n}\n\nvar x = 1\n',
    'game/Win.java':
      'class Win {\n  /**\n   * @rule r.win\n   */\n  @Override\n  public boolean won() { return true; }\n}\n',
    'tests/test_rules.py': '# @rule r.tie\ndef test_tie():\n    assert winner(1, 1) == 1\n',
  });
  const report = xml(
    '<testcase classname="tests.test_rules" name="test_tie[1-1]"/>',
    '<testcase classname="tests.test_other" name="test_tie"><failure/></testcase>',
    '<testcase name="test_draw"><properties><property name="rule" value="r.draw"/></properties></testcase>',
    '<testcase classname="game" name="TestMove/@rule_r.move_one_step"/>',
    '<testsuite name="@rule r.pass"><testcase name="later"><skipped/></testcase></testsuite>',
    '<testcase name="@rule r.win, @rule r.unbuilt"/>',
  );
  project.write('junit.xml', report);
  expect((await project.call('test', '--junit', 'junit.xml')).status).toBe(0);
  const { claims, problems } = await buildReport(project.root);
  expect(problems).toEqual([]);
  expect(
    claims.map(({ status, anchors: [anchor] }) => [status, anchor?.symbol, anchor?.line, anchor?.endLine]),
  ).toEqual([
    ['tested', 'winner', 3, 4],
    ['tested', 'draw', 6, 11],
    ['tested', 'Move', 3, 5],
    ['anchored', 'Move', 3, 5],
    ['tested', 'won', 6, 6],
    ['stated', undefined, undefined, undefined],
  ]);
  project.edit('game/rules.py', 'return a', 'return b');
  expect((await now(project))['r.tie']).toBe('stale');
  expect(await project.call('test', '--junit', 'junit.xml')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('stale'),
  });
  expect((await now(project))['r.tie']).toBe('stale');
  project.write('junit.xml', report.replace('[1-1]"/>', '[1-1]"><failure message="2 != 1"/></testcase>'));
  expect((await project.call('test', '--junit', 'junit.xml')).status).toBe(1);
  expect(await now(project)).toMatchObject({ 'r.tie': 'failing', 'r.draw': 'tested' });
});

test("pytest's cases are matched to the tests that declare them, and to no others", async () => {
  const ids = ['r.table', 'r.nested', 'r.method', 'r.inherited', 'r.tie', 'r.property', 'r.unloaded', 'r.xfail'];
  const project = makeProject({
    'audits/r/index.mdx': page(...ids),
    'game/rules.py': `${ids.map((id) => `# @rule ${id}\n`).join('')}@deal(\n    cards=5,\n)\ndef play():\n    pass\n`,
    'tests/unit/test_tie.py': `# @rule r.table
@pytest.mark.parametrize(
    "hand",
    ["(", """)
"""],  # :)
)
def test_table(hand):
    assert hand

# @rule r.nested
class TestOuter:
    def test_shallow(self): ...
    class TestInner:
        def test_deep(self): ...

class TestBase:
    # @rule r.method
    def test_same(self): ...
    # @rule r.inherited
    def test_shared(self): ...

class TestChild(TestBase):
    def test_same(self): ...

def test_same(): ...

# @rule r.tie
def test_tie(): ...

# @rule r.xfail
@pytest.mark.xfail
def test_known(): ...
`,
    'tests/whole/test_tie.py': 'def test_tie(): ...\n',
    'tests/test_broken.py': 'import nothing\n# @rule r.unloaded\ndef test_any(): ...\n',
  });
  // As pytest 9 writes them: no file, and the module at the start of the class.
  const one = (owner, name, body = '') => `<testcase classname="tests.${owner}" name="${name}">${body}</testcase>`;
  const failure = '<failure message="assert 0"/>';
  project.write(
    'junit.xml',
    xml(
      '<testcase classname="" name="tests.test_broken"><error message="collection failure"/></testcase>',
      one('unit.test_tie', 'test_table[x/y::z]'),
      one('unit.test_tie.TestOuter', 'test_shallow'),
      one('unit.test_tie.TestOuter.TestInner', 'test_deep', failure),
      one('unit.test_tie.TestBase', 'test_same'),
      one('unit.test_tie.TestBase', 'test_shared'),
      one('unit.test_tie.TestChild', 'test_same', failure),
      one('unit.test_tie.TestChild', 'test_shared', failure),
      one('unit.test_tie', 'test_same', failure),
      one('unit.test_tie', 'test_tie'),
      one('unit.test_tie', 'test_known', '<skipped type="pytest.xfail" message=""/>'),
      one('whole.test_tie', 'test_tie', failure),
      one('whole.test_tie', 'test_noted', '<properties><property name="rule" value="r.property"/></properties>'),
    ),
  );
  expect((await project.call('test', '--junit', 'junit.xml')).stderr).toContain('tests/unit/test_tie.py:11: ');
  const report = await buildReport(project.root);
  expect(statuses(report)).toEqual({
    'r.table': 'tested',
    'r.nested': 'failing',
    'r.method': 'tested',
    'r.inherited': 'failing',
    'r.tie': 'tested',
    'r.property': 'tested',
    'r.unloaded': 'failing',
    'r.xfail': 'anchored',
  });
  expect(report.claims.find(({ id }) => id === 'r.property')).toMatchObject({
    anchors: [{ symbol: 'play' }],
    tests: [{ file: 'tests/whole/test_tie.py' }],
  });
});

const RULE = { 'audits/r/index.mdx': page('r.tie'), 'src/tie.js': '/** @rule r.tie */\nexports.tie = () => 1;\n' };

test('a Jest file is not run, and its report stands for it unless it is older than the code', async () => {
  const project = makeProject({
    ...RULE,
    'src/tie.test.js': "describe('ties', () => { it('@rule r.tie holds', () => expect(1).toBe(1)); });",
    'new.xml': xml('<testcase classname="ties @rule r.tie holds" name="ties @rule r.tie holds"/>'),
    'old.xml': xml('<testcase classname="ties @rule r.tie holds" name="ties @rule r.tie holds"/>'),
  });
  expect(await project.call('test')).toMatchObject({ status: 0, stderr: expect.stringContaining('--junit') });
  utimesSync(join(project.root, 'old.xml'), 1, 1);
  expect((await project.call('test', '--junit', 'old.xml')).status).toBe(1);
  expect(await now(project)).toEqual({ 'r.tie': 'stale' });
  await project.call('test', '--junit', 'new.xml');
  expect((await buildReport(project.root)).claims).toMatchObject([
    { status: 'tested', tests: [{ file: 'src/tie.test.js', reportedIn: 'new.xml' }] },
  ]);
});

test("Node's own report gives tested, and gives way to a run with the probe", async () => {
  const project = makeProject({
    ...RULE,
    'test/tie.js': `const { describe, it } = require('node:test');
      describe('@rule r.tie', () => it('holds', () => require('assert').equal(require('../src/tie.js').tie(), 1)));`,
  });
  project.write('junit.xml', project.node('--test-reporter=junit', 'test/tie.js').stdout);
  await project.call('test', '--junit', 'junit.xml');
  expect(await now(project)).toEqual({ 'r.tie': 'tested' });
  project.edit('src/tie.js', '1', '2 - 1');
  await project.call('test');
  expect(await now(project)).toEqual({ 'r.tie': 'executed' });
});

test.each([
  [undefined, 2, 'There is no file'],
  ['', 2, 'is not JUnit XML'],
  ['<html></html>', 2, 'has no <testsuites>'],
  ['<testsuite><testcase name="@rule r.tie"/>', 2, 'is not JUnit XML'],
  [xml('<testcase name="tie"/>'), 1, 'No test in it names a claim'],
  [xml('<testcase name="@rule r.tei"/>'), 1, 'Did you mean "r.tie"?'],
])('%j raises nothing, and says why', async (text, status, cause) => {
  const project = makeProject({ ...RULE, ...(text !== undefined && { 'a.xml': text }) });
  expect(await project.call('test', '--junit', 'a.xml')).toMatchObject({
    status,
    stderr: expect.stringContaining(cause),
  });
  expect(await now(project)).toEqual({ 'r.tie': 'anchored' });
});

test("anchored code makes results stale even in a folder named as a tool's output", async () => {
  const project = makeProject({
    'audits/r/index.mdx': page('r.aim'),
    'target/aim.py': '# @rule r.aim\ndef aim():\n    return 1\n',
    'junit.xml': xml('<testcase name="@rule r.aim"/>'),
  });
  await project.call('test', '--junit', 'junit.xml');
  expect(await now(project)).toEqual({ 'r.aim': 'tested' });
  project.edit('target/aim.py', 'return 1', 'return 2');
  expect(await now(project)).toEqual({ 'r.aim': 'stale' });
});
