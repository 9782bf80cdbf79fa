import { readFileSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseMdx, textOf } from '../../tools/catalog/mdx.ts';
import { nodesIn } from '../../tools/import/markdown.ts';
import { buildReport } from '../../tools/report/build.ts';
import { SOURCES, audit, claim, makeProject } from './project.ts';

const CODE = {
  'src/battle.ts': `// Battles.\nexport function resolveTie() {}\nexport interface Game {\n  log: string[];\n}\nconst twin = 1;\n`,
  'src/storm.js': 'const twin = 2;\n',
};
const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

function project(files) {
  const made = makeProject({ ...CODE, ...files });
  const read = (slug) => readFileSync(join(made.root, `audits/${slug}/index.mdx`), 'utf8');
  const run = async (...args) => {
    const { status, stdout } = await made.call('import', ...args, '--root', '.', '--json');
    return { exit: status, ...JSON.parse(stdout) };
  };
  const problems = async () => JSON.parse((await made.call('check', '--json')).stdout).problems;
  const tree = (slug) => parseMdx(slug, read(slug), []);
  const links = (slug) => [...nodesIn(tree(slug))].flatMap(({ url }) => url ?? []);
  return { ...made, read, run, problems, tree, links };
}

test('what MDX would run or swallow stays text', async () => {
  const paragraphs = [
    'A list of <T> where a < b, {a} and {process.exit(1)}.',
    'import fs from "node:fs"',
    'export const x = 1',
    ':::note',
    'So 2*3*4, a:b[c] and some_long_name & --flag.',
    '<Claim id="a.b" basis="policy">no</Claim>',
    '<script>alert(1)</script>',
    '<!-- a note -->',
  ];
  const made = project({ 'docs/A.md': `# A\n\n${paragraphs.join('\n\n')}\n\n- one\n  - two\n\n(un)**said**\n` });
  expect((await made.run('docs')).exit).toBe(0);
  expect(await made.problems()).toEqual([]);
  const blocks = made.tree('a').children.slice(1);
  expect(blocks.map((block) => textOf(block))).toEqual([...paragraphs, 'one two', '(un)said']);
  expect(made.read('a')).toContain('\\:::note');
  expect((await buildReport(made.root)).claims).toEqual([]);
});

test('tables and code of any length are kept, and pictures are copied', async () => {
  const table = `| a | b |\n| - | - |\n${'| `x\\|y` | **{z}** |\n'.repeat(100)}`;
  const code = '{ "a": [1] }\n'.repeat(200);
  const made = project({
    'docs/A.md': `# A\n\n${table}\n\`\`\`json\n${code}\`\`\`\n\n![The map](<img/a map.png>) ![Lost](no.png)\n`,
    'docs/img/a map.png': PNG,
  });
  const { unresolved } = await made.run('docs/A.md');
  expect(await made.problems()).toEqual([]);
  const [, kept, block, last] = made.tree('a').children;
  expect([kept.children.length, textOf(kept.children[1]), block.value]).toEqual([101, 'x|y {z}', code.trimEnd()]);
  expect(readFileSync(join(made.root, 'audits/a', last.children[0].url))).toEqual(PNG);
  expect([textOf(last), unresolved.map(({ target }) => target)]).toEqual(['Lost', ['no.png']]);
});

test('mentions become links where they have one meaning, and the rest are listed', async () => {
  const text =
    '`src/battle.ts`, battle.ts:2, `resolveTie()`, `Game.log`, `storm.js::twin`.\n`twin`, `src/gone.ts`, `noSuch`';
  const made = project({ 'docs/A.md': `# A\n\n${text} on Node.js, [x](javascript:alert(1)).\n` });
  const { unresolved } = await made.run('docs');
  const battle = ['', '#L2', '#L2', '#L4'].map((line) => `/code/src/battle.ts/${line}`);
  expect(made.links('a')).toEqual([...battle, '/code/src/storm.js/#L1']);
  expect(unresolved.map(({ line, target, reason }) => `${line} ${target}: ${reason}`)).toEqual([
    '4 twin: ambiguous: src/battle.ts:6, src/storm.js:1',
    '4 src/gone.ts: no such file',
    '4 noSuch: no such symbol',
    '4 javascript:alert(1): not an address that a page may have',
  ]);
  expect(await made.problems()).toEqual([]);
});

describe('links between files', () => {
  const FILES = {
    'docs/A.md': `# A\n\nSee [1](sub/B%20b.md#later--8-october-2026), [2][two], [3](sub/B%20b.md#audit-findings), [4](sub/B%20b.md#b),\n[5](sub/B%20b.md#gone) and [6](#own).\n\n## Own\n\n[two]: <sub/B b.md#a----b-1>\n`,
    'docs/sub/B b.md': `# B\n\nAs A.md and [it](../A.md#own) say.\n\n## A -- b\n\n## A -- b\n\n## Later — 8 October 2026\n\nText.\n\n## Audit findings\n`,
  };
  const WANTED = [
    ...['#later-8-october-2026', '#a----b-1', '#audit-findings-2', '', ''].map((id) => `/audits/b-b/${id}`),
    '#own',
  ];

  test.each([[['docs']], [['docs/A.md', 'docs/sub']], [['docs/sub', 'docs/A.md']]])(
    'are mended by %j',
    async (runs) => {
      const made = project(FILES);
      for (const path of runs) {
        await made.run(path);
        expect(await made.problems()).toEqual([]);
      }
      expect([made.links('a'), made.links('b-b')]).toEqual([WANTED, ['/audits/a/', '/audits/a/#own']]);
    },
  );

  test('are mended inside a claim, after the source is gone', async () => {
    const made = project(FILES);
    await made.run('docs/A.md');
    await made.call('claim', 'a', 'See 1', '--id', 'a.one', '--basis', 'policy');
    rmSync(join(made.root, 'docs/A.md'));
    expect((await made.run('docs/sub')).pages.map(({ status }) => status)).toEqual(['relinked', 'created']);
    expect([made.links('a'), made.read('a').includes('<Claim id="a.one"')]).toEqual([WANTED, true]);
  });
});

test.each([
  ['A.md', '# A\n\nSource audit, 10 September 2026. More.', '2026-09-10'],
  ['A.md', '# A\n\n**Date:** 2026-09-10', '2026-09-10'],
  ['A.md', '# A (Sep 10, 2026)\n\nText.', '2026-09-10'],
  ['A.md', '\uFEFF---\r\ndate: 2026-09-10\r\n---\r\n# A\r\n', '2026-09-10'],
  ['A_20260910.md', '# A\n\nText.', '2026-09-10'],
  ['A.md', '# A\n\nThe FAQ of 12 November 2020 says so.', null],
  ['A.md', '# A\n\nDate: 01/02/2026', null],
  ['A.md', '# A\n\nText.\n\n## Later (2026-10-08)\n\n9 October 2026.', null],
])('the date of %s with %j is %s', async (name, text, date) => {
  const made = project({ [name]: text });
  await made.run(name);
  const { audits, problems } = await buildReport(made.root);
  expect([audits[0].date, problems]).toEqual([date, []]);
});

test('text with no marks gets its title, dated sections and tables back', async () => {
  const made = project({ 'A.md': 'Ties\n\nIntro.\n\nSecond look — 8 October 2026\n\nCase\tResult\nTie\tWon\n' });
  await made.run('A.md');
  const [{ title, followUps }] = (await buildReport(made.root)).audits;
  expect([title, followUps.map(({ date }) => date)]).toEqual(['Ties', ['2026-10-08']]);
  expect(made.read('a')).toContain('| Tie | Won |');
});

test('front matter gives what a page has, and the rest is shown', async () => {
  const made = project({ 'A.md': '---\ntitle: "Ties: #1"\nauthor: Jo\ndescription: Short.\n---\nText.\n' });
  await made.run('A.md');
  expect((await buildReport(made.root)).audits[0]).toMatchObject({ title: 'Ties: #1', summary: 'Short.' });
  expect(made.tree('a').children[1].value).toBe('author: Jo');
});

test('names that collide get pages of their own, and bad files are refused by name', async () => {
  const own = audit(claim('battle.tie'));
  const made = project({
    'audits/battle/index.mdx': own,
    ...Object.fromEntries(['Battle', 'a/X', 'b/X', 'dist', 'Été (2)', '规则'].map((name) => [`docs/${name}.md`, name])),
    'docs/empty.md': ' \n',
    'docs/binary.md': PNG,
  });
  const { exit, pages, refused } = await made.run('docs');
  expect(pages.map(({ slug }) => slug).sort()).toEqual(['audit', 'b-x', 'docs-battle', 'docs-dist', 'ete-2', 'x']);
  expect([exit, refused.map(({ source }) => source).sort()]).toEqual([1, ['docs/binary.md', 'docs/empty.md']]);
  expect([made.read('battle'), await made.problems()]).toEqual([own, []]);
  expect((await made.call('import', 'docs', 'nowhere.md')).status).toBe(2);
});

test('enough files to be read on several threads come out the same', async () => {
  const files = Array.from({ length: 120 }, (_, n) => [
    `docs/N${n}.md`,
    `# N\n\n## Part\n\n[Next](N${(n + 1) % 120}.md#part) {a}\n`,
  ]);
  const made = project(Object.fromEntries(files));
  const { pages, unresolved } = await made.run('docs');
  expect([pages.length, unresolved]).toEqual([120, []]);
  expect(made.read('n119')).toContain('[Next](/audits/n0/#part) \\{a}');
});

describe('importing again', () => {
  async function imported() {
    const made = project({ 'docs/A.md': '# A\n\nOpening.\n\nTies go to\nthe `resolveTie`\naggressor.\n\nThe end.\n' });
    await made.run('docs');
    const again = async (...args) => {
      const { pages, refused } = await made.run('docs', ...args);
      return pages[0]?.status ?? refused[0].reason;
    };
    return { ...made, again, editPage: (from, to) => made.edit('audits/a/index.mdx', from, to) };
  }

  test('changes nothing for the same source, even if the code or the file has moved', async () => {
    const made = await imported();
    made.editPage('The end.', 'My end.');
    made.edit('src/battle.ts', '// Battles.', '\n\n');
    const before = made.read('a');
    renameSync(join(made.root, 'docs'), join(made.root, 'old'));
    made.write('docs/new/A.md', readFileSync(join(made.root, 'old/A.md')));
    expect([await made.again(), made.read('a'), readdirSync(join(made.root, 'audits'))]).toEqual([
      'unchanged',
      before,
      ['a'],
    ]);
    expect([await made.again('--relink'), made.read('a')]).toEqual([
      'relinked',
      before.replace('#L2', '#L4').replace('docs/', 'docs/new/'),
    ]);
  });

  test('merges a change with an edit elsewhere', async () => {
    const made = await imported();
    made.edit('docs/A.md', 'The end.', 'Nearly the end.');
    expect(await made.again()).toBe('updated');
    made.editPage('\naggressor.', '\ndefender.');
    made.edit('docs/A.md', 'Nearly', 'Not');
    expect([await made.again(), await made.again()]).toEqual(['merged', 'unchanged']);
    expect(made.read('a')).toContain('defender.\n\nNot the end.');
  });

  test('refuses a change to an edited line until told to keep the edit', async () => {
    const made = await imported();
    made.editPage('The end.', 'My end.');
    const before = made.read('a');
    made.edit('docs/A.md', 'The end.', 'Their end.');
    expect([await made.again(), made.read('a')]).toEqual([expect.stringContaining('audits/a/index.mdx:16'), before]);
    expect([await made.again('--keep-edits'), await made.again(), made.read('a')]).toEqual([
      'merged',
      'unchanged',
      before,
    ]);
  });

  test('never rewords a claim', async () => {
    const made = await imported();
    made.editPage(/Ties go to\n[^]*aggressor\./, '<Claim id="a.tie" basis="policy">\n$&\n</Claim>');
    made.edit('docs/A.md', '\nthe `', '\nnot the `');
    expect(await made.again()).toContain('reword the claim "a.tie"');
  });
});

describe('claim', () => {
  const FILES = {
    'A.md': '# A\n\nTies go to the\n**aggressor** {always}.\n\n- Ties are rare.\n- Dials are secret.\n',
    'audits/sources.yaml': SOURCES,
  };

  test('makes one of a paragraph or an item, in its own words', async () => {
    const made = project(FILES);
    await made.run('A.md');
    await made.call('claim', 'a', 'the aggressor', '--id', 'a.tie', '--basis', 'printed', '--source', 'rulebook#2');
    await made.call('claim', 'a', '16', '--id', 'a.dial', '--basis', 'policy');
    const { claims, problems } = await buildReport(made.root);
    expect(Object.fromEntries(claims.map(({ id, basis, text }) => [id, `${basis}: ${text}`]))).toEqual({
      'a.tie': 'printed: Ties go to the aggressor {always}.',
      'a.dial': 'policy: Dials are secret.',
    });
    expect(problems).toEqual([]);
  });

  test.each([
    [['Ties', '--id', 'a.b', '--basis', 'policy'], '2 paragraphs'],
    [['Storm', '--id', 'a.b', '--basis', 'policy'], 'No paragraph'],
    [['rare', '--id', 'a.b'], '--basis'],
    [['rare', '--id', 'a.b', '--basis', 'faq'], 'must cite a source'],
    [['rare', '--id', 'a.b', '--basis', 'faq', '--source', 'rulebok'], '"rulebook"'],
    [['rare', '--id', 'Rare', '--basis', 'policy'], 'no claim id'],
  ])('refuses %j', async (args, words) => {
    const made = project(FILES);
    await made.run('A.md');
    const before = made.read('a');
    const { status, stderr } = await made.call('claim', 'a', ...args);
    expect([status, stderr, made.read('a')]).toEqual([2, expect.stringContaining(words), before]);
  });
});
