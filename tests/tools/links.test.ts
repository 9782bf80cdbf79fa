import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createMarkdownProcessor } from '@astrojs/markdown-remark';
import { describe, expect, test } from 'vitest';
import { AUDIT_SECTIONS } from '../../tools/catalog/ids.ts';
import { headingsOf } from '../../tools/catalog/outline.ts';
import { findProblems } from '../../tools/catalog/problems.ts';
import { loadProject } from '../../tools/catalog/project.ts';
import { PACKAGE_ROOT, listFiles } from '../../tools/files.ts';
import { buildReport } from '../../tools/report/build.ts';
import { SOURCES, audit, claim, makeProject } from './project.ts';

const STORM = 'audits/storm/index.mdx';
const followUp = (id, body = 'Words.') =>
  `<FollowUp id="${id}" date="2026-12-26" title="Later" reason="A FAQ.">\n\n${body}\n\n</FollowUp>\n`;
const finding = (id, probe = 'battle/tie') =>
  `<Finding id="${id}" title="Wrong" priority="low" probe="${probe}">It is wrong.</Finding>\n`;
const fixture = `title: A tie
claims: [battle.tie]
position: { seats: [atreides, emperor], phase: charity, atreides: { spice: 1 } }
steps:
  - atreides: charity
    expect: { atreides: { spice: 2 } }
`;

const { root, write } = makeProject({
  'audits/sources.yaml': SOURCES,
  'audits/battle/index.mdx': audit(
    [
      '## Who *wins*, and `why`?\n',
      claim('battle.tie', `basis="policy" aliases={['battle.draw']}`),
      '## Notes\n\n## Notes\n',
      followUp('second-faq', finding('wrong-winner')),
    ].join('\n'),
  ),
  'audits/battle/fixtures/tie.yaml': fixture,
  'docs/house.md': '# House rules\n\n## Fast play\n',
  'src/battle.ts': '/** @rule battle.tie */\nexport const winner = () => 1;\n',
  'src/plain.ts': 'export const plain = 1;\n',
});

/** Of a second audit, in which the body starts on line 13. */
async function problemsOf(body) {
  write(STORM, audit(`## The storm\n\n${claim('storm.move')}\n${body}`));
  return findProblems(await loadProject(root));
}

test.each([
  '/audits/',
  '/audits/battle',
  '/audits/battle/#battle.tie',
  '/audits/battle/#battle.draw',
  '/audits/battle/#who-wins-and-why',
  '/audits/battle/#notes-1',
  '/audits/battle/#second-faq',
  '/audits/battle/#wrong-winner',
  '/audits/battle/#audit-coverage',
  '../battle/#battle%2Etie',
  '../battle/index.mdx#battle.tie',
  '../battle/fixtures/tie.yaml',
  '#storm.move',
  '#the-storm',
  '#',
  '/sources/#digest',
  '/sources/#basis-faq',
  '../sources.yaml#rulebook',
  '/position/',
  '/position/?fixture=battle/tie&mode=basic',
  '/code/src/battle.ts/#L2',
  '/docs/',
  '/docs/cli/#check',
  '../../docs/house.md#fast-play',
  '/rules/?mode=basic#battle.tie',
  '/',
  '/matrix/?audit=battle',
  '/matrix/interactions/ecaz/',
  '/claims.json',
  'https://example.com/audits/none/#none',
  'mailto:someone@example.com',
])('a link to %s holds', async (url) => {
  expect(await problemsOf(`See [this](${url}).`)).toEqual([]);
});

test.each([
  ['/audits/batle/', 'no audit "batle"', '"battle"'],
  ['/audits/battle/#battle.tei', 'no claim "battle.tei"', '"battle.tie"'],
  ['/audits/battle/#Battle.Tie', 'has no', '"battle.tie"'],
  ['/audits/battle/#who-wins-and-how', 'no heading, follow-up or finding', '"who-wins-and-why"'],
  ['/audits/battle/#second-fag', 'no heading, follow-up or finding', '"second-faq"'],
  ['/audits/battle/#%', 'no heading, follow-up or finding', 'wrong-winner'],
  ['/audits/battle/#storm.move', 'is in the audit "storm"', '/audits/storm/#storm.move'],
  ['#battle.draw', 'is in the audit "battle"', '/audits/battle/#battle.draw'],
  ['#battle.tei', 'no claim "battle.tei"', '/audits/battle/#battle.tie'],
  ['#wrong-winner', 'is in the audit "battle"', '/audits/battle/#wrong-winner'],
  ['#the-storms', 'no heading', '"the-storm"'],
  ['../batle/index.mdx', 'no audit "batle"', '"battle"'],
  ['/sources/#digets', 'no source "digets"', '"digest"'],
  ['/position/?fixture=battle/tei', 'no fixture "battle/tei"', '"battle/tie"'],
  ['/sandbox/?fixture=battle/tie&branch=other', 'no branch "other"', 'Remove "branch"'],
  ['fixtures/tie.yaml', 'no fixture "storm/tie"', '<audit>/<name>'],
  ['/code/src/batle.ts/', 'no file "src/batle.ts"', '"src/battle.ts"'],
  ['/code/docs/house.md/', 'has no anchor', '@rule'],
  ['/code/src/battle.ts/#L3', 'no line "L3"', '#L2'],
  ['../../src/battle.ts', 'does not serve src/battle.ts', '/code/'],
  ['/docs/hous/', 'no page of the manual', '"house"'],
  ['/docs/cli/#chek', 'no heading "chek"', '"check"'],
  ['/docs/house/#house-rules', 'no heading "house-rules"', 'fast-play'],
  ['/rules/#battle.tei', 'no claim', '"battle.tie"'],
  ['/rules/#battle.draw', 'only by its id', '/rules/#battle.tie'],
  ['/findings/#wrong-winer', 'no finding', '"wrong-winner"'],
  ['/matrx/', 'no page /matrx', '"/matrix/"'],
])('a link to %s is broken', async (url, cause, advice) => {
  const [message, suggestion] = [cause, advice].map((words) => expect.stringContaining(words));
  expect(await problemsOf(`See [this](${url}).`)).toEqual([
    { file: STORM, line: 13, code: 'broken-link', message, suggestion },
  ]);
});

test.each([
  ['two references to one definition', '[One][a] and [two][A].\n\n[a]: #none', 15],
  ['an element', 'See <a href="#none">this</a>.', 13],
  ['an expression', "See <a href={'#none'}>this</a>.", 13],
  ['a table', '| A |\n| - |\n| [b](#none) |', 15],
  ['a follow-up', followUp('later', '[b](#none)'), 15],
  ['a reading', '<Claim id="q.a" basis="unresolved">\n  Why?\n  <Reading default>[So](#none).</Reading>\n</Claim>', 15],
])('a broken link is found in %s', async (_, body, line) => {
  expect(await problemsOf(body)).toMatchObject([{ line, code: 'broken-link' }]);
});

test('code holds no links, and a faulty claim is reported once', async () => {
  expect(await problemsOf('`[a](#none)`\n\n```md\n[a](#none)\n```')).toEqual([]);
  expect(await problemsOf(`[a](#a.b)\n\n${claim('a.b', 'basis="guess"')}`)).toMatchObject([{ code: 'invalid-audit' }]);
});

test.each([
  [followUp('the-storm'), 13, 'this follow-up is also that of the heading at line 9'],
  [`${followUp('later')}\n${followUp('later')}`, 19, 'this follow-up is also that of the follow-up at line 13'],
  [`${followUp('later')}\n## Later`, 19, 'this heading is also that of the follow-up'],
  ['## Audit sources', 13, 'a section that the site adds'],
])('an id is used once on a page: %j', async (body, line, cause) => {
  expect(await problemsOf(body)).toMatchObject([
    { line, code: 'duplicate-id', message: expect.stringContaining(cause) },
  ]);
});

test("a finding may not have its follow-up's id", async () => {
  const { root } = makeProject({
    'audits/battle/index.mdx': audit(`${claim('battle.tie')}\n${followUp('ties', finding('ties'))}`),
    'audits/battle/fixtures/tie.yaml': fixture,
  });
  expect(findProblems(await loadProject(root))).toMatchObject([{ line: 13, code: 'duplicate-id' }]);
});

test('a claim lists what links to it, once each and by any name', async () => {
  const inner =
    '<Claim id="storm.dial" basis="policy">[A][tie], [b](../battle/#battle.draw), [c](#storm.dial).</Claim>';
  await problemsOf(`[A][tie] and [b](#storm.move).\n\n${inner}\n\n[tie]: /audits/battle/#battle.tie`);
  const { claims } = await buildReport(root);
  expect(Object.fromEntries(claims.map(({ id, linkedFrom }) => [id, linkedFrom]))).toEqual({
    'battle.tie': [
      { audit: 'storm', claim: null },
      { audit: 'storm', claim: 'storm.dial' },
    ],
    'storm.move': [{ audit: 'storm', claim: null }],
    'storm.dial': [],
  });
});

describe('the ids are those of the site:', () => {
  test('of headings', async () => {
    const text = [
      "Tuek's Sietch & *co*",
      '`--json` -- or not',
      'Notes',
      'Notes',
      'Ends with ?',
      'Été [1](#a)',
      'a --- b',
    ]
      .map((heading) => `## ${heading}\n`)
      .join('\n');
    const { metadata } = await (await createMarkdownProcessor({ syntaxHighlight: false })).render(text);
    expect(headingsOf(text)).toEqual(metadata.headings.map(({ slug }) => slug));
  });

  test("of the sections that it adds to an audit's page", () => {
    const folder = join(PACKAGE_ROOT, 'site/src');
    const pages = listFiles(folder).filter((file) => file.endsWith('.astro'));
    const markup = pages.map((file) => readFileSync(join(folder, file), 'utf8')).join();
    expect(AUDIT_SECTIONS.filter((id) => !markup.includes(`id="${id}"`))).toEqual([]);
  });
});
