import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadProject } from '../../tools/catalog/project.ts';
import { titleOf } from '../../tools/foreign-site/plan.ts';
import { listFiles } from '../../tools/files.ts';
import { publish } from '../../tools/foreign-site/out.ts';
import { generateProject } from '../../tools/bench/generate.ts';
import { audit, claim, makeProject } from './project.ts';

test('the title comes from project.yaml, then package.json, then the folder', async () => {
  const { root, write, call } = makeProject({ 'package.json': '{ not JSON', 'audits/battle/index.mdx': audit('') });
  const title = async () => titleOf(await loadProject(root));
  expect(await title()).toBe(basename(root));
  write('package.json', '\uFEFF{ "name": "hearts-engine" }');
  expect(await title()).toBe('hearts-engine');
  write('audits/project.yaml', 'title: Hearts\r\n');
  expect(await title()).toBe('Hearts');
  write('audits/project.yaml', 'titel: Hearts\n');
  expect(await title()).toBe('hearts-engine');
  expect((await call('check')).stdout).toMatch(/audits\/project\.yaml:1: .*\[invalid-project\]/);
});

describe('--out', () => {
  test('a later build removes only what an earlier one wrote', () => {
    const { root, write } = makeProject({ 'a/index.html': 'a', 'a/old/index.html': 'a', 'b/index.html': 'b' });
    write('out/.git/HEAD', 'mine');
    publish(join(root, 'a'), join(root, 'out'));
    write('out/CNAME', 'mine');
    publish(join(root, 'b'), join(root, 'out'));
    expect(listFiles(join(root, 'out'))).toEqual(['CNAME', 'index.html']);
    expect(readFileSync(join(root, 'out/index.html'), 'utf8')).toBe('b');
    expect([existsSync(join(root, 'out/.git/HEAD')), existsSync(join(root, 'out/old'))]).toEqual([true, false]);

    write('b/CNAME', 'built');
    expect(() => publish(join(root, 'b'), join(root, 'out'))).toThrow('no build made');
    expect(readFileSync(join(root, 'out/CNAME'), 'utf8')).toBe('mine');
  });

  test.each(['notes', 'notes/mine.txt', 'notes/mine.txt/below', '.', 'audits/site'])('%s is refused', async (out) => {
    const { root, call } = makeProject({ 'audits/battle/index.mdx': audit(''), 'notes/mine.txt': 'mine' });
    expect((await call('build', '--root', root, '--out', join(root, out))).status).toBe(2);
    expect(listFiles(root)).toEqual(['audits/battle/index.mdx', 'notes/mine.txt']);
  });
});

test('serve --root refuses a setting for rooms', async () => {
  const { root, call } = makeProject({});
  expect(await call('serve', '--root', root, '--data', 'rooms.sqlite')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--data is for rooms'),
  });
});

const PROSE = `import secret from 'node:fs';

[The table](/play/), [the manual](/docs/cli/), [nowhere](../missing/), [a broken audit](../broken/), [by reference][r],
[a helper](../../src/helper.js#L1), [a note](../../docs/NOTE.md), [a claim](/rules/#trick.high), <a href="/things/">things</a>.

![A trick](./trick.svg) ![A lost picture](./lost.png) {process.exit(3)} <Tabs>Kept words</Tabs>

<Position fixture="no/such" />

[r]: /sandbox/
`;

test("a project's site is its own, and has no dead link, whatever its audits hold", { timeout: 300_000 }, () => {
  const { root, cli } = makeProject({
    'a game/audits/project.yaml': 'title: Hearts & <Spades>\n',
    'a game/audits/tricks/index.mdx': audit(`${PROSE}\n${claim('trick.high')}`),
    'a game/audits/tricks/trick.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    'a game/audits/imported/index.mdx': audit('Only prose.').replaceAll('\n', '\r\n'),
    'a game/audits/broken/index.mdx': audit('<Claim'),
    'a game/src/helper.js': 'export const suits = 4;\n',
    'a game/docs/NOTE.md': 'A note.\n',
    'a game/postcss.config.js': 'throw new Error("This is for their own build.");\n',
  });
  generateProject(join(root, 'a game'), 31);
  const { status, stdout, stderr } = cli('build', '--root', 'a game', '--out', 'out', '--base', '/h', '--json');
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toEqual({ ok: true, out: join(root, 'out') });

  const files = listFiles(join(root, 'out'));
  const read = (file) => readFileSync(join(root, 'out', file), 'utf8');
  const pages = files.filter((file) => file.endsWith('.html'));
  const addresses = pages.flatMap((page) =>
    [...read(page).matchAll(/ (?:href|src)="([^"#?]+)/g)].map(([, url]) => url),
  );
  const isBuilt = (url) => files.includes(url.replace(/\/$/, '/index.html').replace(/^\/h\//, ''));
  expect([...new Set(addresses)].filter((url) => !isBuilt(url))).toEqual([]);
  const ours = /\bDune\b|Atreides|Harkonnen|Gale Force|Arrakis/;
  expect(files.filter((file) => /\.(html|json|xml|js)$/.test(file) && ours.test(read(file)))).toEqual([]);

  expect(read('index.html')).toMatch(/<title>Hearts &.*Spades/);
  expect(read('audits/imported/index.html')).toContain('No claims yet');
  const tricks = read('audits/tricks/index.html');
  for (const kept of ['The table, the manual, nowhere', 'A lost picture', '{process.exit(3)}', 'Kept words'])
    expect(tricks).toContain(kept);
  for (const link of ['/h/code/src/helper.js/#L1', '/h/code/docs/NOTE.md/', '/h/audits/tricks/#trick.high'])
    expect(tricks).toContain(`href="${link}"`);
  expect(tricks).toMatch(/<img[^>]* src="\/h\/pictures\/\w+\.svg"/);
  expect(new Set(tricks.match(/href="\/h\/audits\/[\w-]+\/"/g)).size).toBe(30);
  const [{ verdicts }] = JSON.parse(read('matrix/rows.json'));
  expect(Object.keys(verdicts)).toEqual(['implementation', 'basic', 'documentation']);
});
