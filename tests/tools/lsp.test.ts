import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { listFiles } from '../../tools/files.ts';
import { kindAt } from '../../tools/lsp/context.ts';
import { startEditor } from './lsp-client.ts';
import { SOURCES, audit, claim, makeProject } from './project.ts';

const [AUDIT, FIXTURE, CODE, TEST] = [
  'audits/choam/index.mdx',
  'audits/choam/fixtures/poor.yaml',
  'src/my rules.ts',
  'test/choam.test.ts',
];
const FILES = {
  'audits/sources.yaml': SOURCES,
  [AUDIT]: `\uFEFF${audit(
    `${claim('choam.charity', `basis="printed" sources={['rulebook#7']}`)}
Ça 🎲 [links](#choam.charity) to the rulebook.

<Position fixture="choam/poor" />`,
  ).replaceAll('\n', '\r\n')}`,
  [FIXTURE]: `title: The poor get two
claims: [choam.charity]
modes: [basic]
position: { seats: [atreides, emperor], phase: charity, atreides: { spice: 1 } }
steps:
  - atreides: charity
    expect: { atreides: { spice: 2 } }
`,
  [CODE]: '/** 🎲 é @rule choam.charity */\r\nexport const charity = (choam) => choam.charity;\r\n',
  [TEST]: "import { test } from 'node:test';\ntest('🎲 @rule choam.charity tops up', () => {});\n",
};
const soon = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

describe('lsp --stdio', { timeout: 90_000 }, () => {
  const { root, write, cli } = makeProject(FILES);
  let editor;
  beforeAll(async () => void (editor = await startEditor(root)), 60_000);
  afterEach(() => editor.closeAll());
  afterAll(async () => {
    expect(editor.faults, 'Only the protocol is on stdout.').toEqual([]);
    expect(await editor.quit()).toBe(0);
  });
  const codes = (file) => editor.diagnostics(file)?.map(({ code }) => code);
  const hover = async (file, before) => (await editor.at('hover', file, before))?.contents.value;
  const shown = (spots) =>
    spots.map(({ uri, range }) => {
      const file = editor.fileOf(uri);
      return `${file}:${range.start.line + 1} ${editor.documentOf(file).getText(range)}`;
    });

  test('marks an unsaved slip, offers the id that was meant, and clears the mark', async () => {
    await editor.type(CODE, FILES[CODE].replace('@rule choam.charity', '@rule choam.charty'));
    await soon(() => expect(codes(CODE)).toEqual(['unknown-claim']));
    const diagnostics = editor.diagnostics(CODE);
    const [{ edit }] = await editor.request('codeAction', CODE, {
      range: diagnostics[0].range,
      context: { diagnostics },
    });
    const mended = TextDocument.applyEdits(editor.documentOf(CODE), edit.changes[editor.uriOf(CODE)]);
    expect(mended).toBe(FILES[CODE]);
    await editor.type(CODE, mended);
    await soon(() => expect(codes(CODE)).toEqual([]));
  });

  test('marks the files that an unsaved edit breaks, stores nothing of it, and forgets it on closing', async () => {
    const stored = () => {
      const folder = join(root, '.cache/parsed');
      return listFiles(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
    };
    await hover(CODE, '@rule choam');
    const before = stored();
    await editor.type(AUDIT, FILES[AUDIT].replaceAll('choam.charity', 'choam.alms'));
    await soon(() => expect([codes(CODE), codes(FIXTURE)]).toEqual([['unknown-claim'], ['unknown-claim']]));
    await editor.type(
      FIXTURE,
      FILES[FIXTURE].replace('{ spice: 2 }', '{ spice: 9 }').replace('choam.charity', 'choam.alms'),
    );
    await soon(() => expect(codes(FIXTURE)).toEqual([]));
    expect(stored()).toEqual(before);
    await editor.closeAll();
    await soon(() => expect(codes(CODE)).toEqual([]));
  });

  test('marks an unknown id in the title of a test that is not saved yet', async () => {
    await editor.type('test/new.js', FILES[TEST].replace('choam.charity', 'choam.none'));
    await soon(() => expect(codes('test/new.js')).toEqual(['unknown-claim']));
    await editor.closeAll();
    await soon(() => expect(codes('test/new.js')).toEqual([]));
  });

  test('follows the disk, and says what check says', async () => {
    const file = 'audits/later/index.mdx';
    write(file, audit(`[Gone](/audits/none/)\n\n${claim('later.rule', 'basis="printed"')}`));
    await soon(() => expect(codes(file)).toEqual(['broken-link', 'unsourced-claim']));
    const { problems } = JSON.parse(cli('check', '--json').stdout);
    expect(editor.diagnostics(file).map(({ range, message }) => [range.start.line + 1, message])).toEqual(
      problems.map(({ line, message, suggestion }) => [line, `${message}\n${suggestion}`]),
    );
    rmSync(join(root, 'audits/later'), { recursive: true });
    await soon(() => expect(codes(file)).toEqual([]));
  });

  test.each([
    [
      AUDIT,
      `${FILES[AUDIT]}<Claim id="a.b" sources={['`,
      { rulebook: 'reported, rulebook', digest: 'first-hand, community, 2024' },
    ],
    [AUDIT, `${FILES[AUDIT]}<Position fixture="ch`, { 'choam/poor': 'not-run' }],
    [AUDIT, `${FILES[AUDIT]}<Claim supersedes="`, { 'choam.charity': 'anchored, printed' }],
    ['audits/choam/fixtures/new.yaml', 'claims:\n  - choam.', { 'choam.charity': 'anchored, printed' }],
    [CODE, '/** @rule ', { 'choam.charity': 'anchored, printed' }],
    ['test/new.test.js', "test('@rule cho", { 'choam.charity': 'anchored, printed' }],
    [CODE, "refuse('choam.", { 'choam.charity': 'anchored, printed' }],
    [CODE, 'const x = choam.', {}],
  ])('completes a half-typed %s (%#)', async (file, text, expected) => {
    await editor.type(file, text);
    const items = await editor.at('completion', file, text);
    expect(Object.fromEntries(items.map(({ label, detail }) => [label, detail]))).toEqual(expected);
    for (const { label, textEdit } of items)
      expect(TextDocument.applyEdits(editor.documentOf(file), [textEdit])).toBe(text.replace(/[\w.]*$/, label));
  });

  test('explains an id, and not code or prose that is spelt like one', async () => {
    expect(await hover(TEST, '@rule choam')).toMatch(
      /^`choam.charity`: anchored, printed\n\nIt holds\.\n\nSources: rulebook/,
    );
    expect(await hover(AUDIT, "['rule")).toContain('`rulebook`: reported');
    expect(await hover(AUDIT, 'fixture="cho')).toContain('The poor get two');
    expect([await hover(CODE, '=> choam.ch'), await hover(AUDIT, 'to the rule')]).toEqual([undefined, undefined]);
  });

  test('gives a new status after a save', async () => {
    write(CODE, '');
    await soon(async () => expect(await hover(TEST, '@rule choam')).toContain(': stated'));
    write(CODE, FILES[CODE]);
    await soon(async () => expect(await hover(TEST, '@rule choam')).toContain(': anchored'));
  });

  test('leads between a claim, its anchors, its fixtures and its tests', async () => {
    const go = async (...args) => shown(await editor.at(...args));
    const declared = `${AUDIT}:9 choam.charity`;
    const anchor = `${CODE}:2 export const charity = (choam) => choam.charity;`;
    for (const file of [CODE, TEST, FIXTURE]) expect(await go('definition', file, 'choam.ch')).toEqual([declared]);
    expect(await go('definition', AUDIT, 'id="choam')).toEqual([anchor]);
    expect(await go('implementation', TEST, 'choam.ch')).toEqual([anchor]);
    expect(await go('definition', AUDIT, "['rule")).toEqual(['audits/sources.yaml:1 rulebook']);
    expect(await go('definition', AUDIT, 'fixture="cho')).toEqual([`${FIXTURE}:1 title: The poor get two`]);
    const uses = [`${FIXTURE}:2`, `${AUDIT}:11`, `${CODE}:1`, `${TEST}:2`].map((place) => `${place} choam.charity`);
    const context = (includeDeclaration) => ({ context: { includeDeclaration } });
    expect(await go('references', CODE, 'choam.ch', context(true))).toEqual([declared, ...uses]);
    expect(await go('references', AUDIT, 'id="choam', context(false))).toEqual(uses);
    expect(await go('references', FIXTURE, 'title', context(false))).toEqual([`${AUDIT}:13 choam/poor`]);
    expect(await go('references', 'audits/sources.yaml', 'rule', context(false))).toEqual([`${AUDIT}:9 rulebook`]);
  });

  test('renames as the command would, had the buffers been saved', async () => {
    const unsaved = {
      [CODE]: `\uFEFF${FILES[CODE]}// 🎲 'choam.charity'\r\n`,
      'src/new.js': "cite('choam.charity');\n",
    };
    for (const [file, text] of Object.entries(unsaved)) await editor.type(file, text);
    const { changes } = await editor.at('rename', TEST, 'choam.ch', { newName: 'choam.alms' });
    const saved = makeProject({ ...FILES, ...unsaved });
    expect(saved.cli('rename', 'choam.charity', 'choam.alms').status).toBe(0);
    expect(Object.keys(changes).map(editor.fileOf)).toEqual([FIXTURE, AUDIT, CODE, 'src/new.js', TEST]);
    for (const [uri, edits] of Object.entries(changes)) {
      const file = editor.fileOf(uri);
      const edited = (file === AUDIT ? '\uFEFF' : '') + TextDocument.applyEdits(editor.documentOf(file), edits);
      expect(edited).toBe(readFileSync(join(saved.root, file), 'utf8'));
    }
    expect(readFileSync(join(root, TEST), 'utf8')).toBe(FILES[TEST]);
    await expect(editor.at('rename', TEST, 'choam.ch', { newName: 'Alms' })).rejects.toThrow(/^"Alms" is no claim id/);
    expect(await editor.at('prepareRename', CODE, '=> choam.ch')).toBeNull();
  });

  test('runs a fixture from its buffer, and shows the failure at its step until the next edit', async () => {
    const [{ command }] = await editor.request('codeLens', AUDIT);
    expect(await editor.run(command)).toMatchObject({ passed: true });
    expect(editor.messages.at(-1)).toMatch(/^choam\/poor passed 1 run\. It was played on dune-audit's engine/);
    await editor.type(FIXTURE, FILES[FIXTURE].replace('spice: 2', 'spice: 3'));
    const range = { start: { line: 3, character: 0 }, end: { line: 3, character: 0 } };
    const [action] = await editor.request('codeAction', FIXTURE, { range, context: { diagnostics: [] } });
    expect(await editor.run(action.command)).toMatchObject({ passed: false });
    await soon(() =>
      expect(editor.diagnostics(FIXTURE)).toMatchObject([
        { range: { start: { line: 5 } }, message: expect.stringContaining('expected 3, actual 2') },
      ]),
    );
    await editor.type(FIXTURE, FILES[FIXTURE]);
    await soon(() => expect(codes(FIXTURE)).toEqual([]));
    await expect(editor.run({ ...command, arguments: [editor.uriOf(CODE)] })).rejects.toThrow("a fixture's URI");
  });

  test('answers at every stage of typing each kind of file', async () => {
    const before = editor.messages.length;
    for (const [file, whole] of Object.entries(FILES)) {
      for (let length = 0; length < whole.length; length += 23) {
        const text = whole.slice(0, length);
        await editor.type(file, text);
        await Promise.all(['completion', 'definition'].map((method) => editor.at(method, file, text)));
      }
      await editor.type(file, whole);
    }
    await soon(() => expect(Object.keys(FILES).map(codes)).toEqual([[], [], [], [], []]));
    expect(editor.messages.slice(before)).toEqual([]);
  });
});

test.each([
  [
    'a workspace folder inside it, through a link',
    (link) => [{ workspaceFolders: [{ uri: pathToFileURL(join(link, 'src')).href }] }],
  ],
  ['--root', (link) => [{ rootUri: null }, ['--root', link]]],
])('finds the project from %s', { timeout: 90_000 }, async (_title, startWith) => {
  const { root } = makeProject({ 'my game/audits/README.md': '', 'my game/src/a.ts': '' });
  const link = join(root, 'a link');
  symlinkSync(join(root, 'my game'), link);
  const editor = await startEditor(link, ...startWith(link));
  try {
    await editor.type('src/a.ts', '/** @rule no.such */\nexport const a = 1;\n');
    await soon(() => expect(editor.diagnostics('src/a.ts')).toMatchObject([{ code: 'unknown-claim' }]));
  } finally {
    await editor.quit();
  }
});

test.each([
  ['a.yaml', 'claims: [a.b, ', 'claim'],
  ['a.yaml', 'claims:\r\n  - a.b # why\r\n  - "', 'claim'],
  ['a.yaml', 'claims:\n  - a.b\n', undefined],
  ['a.yaml', 'claims: [a.b]\ntitle: ', undefined],
  ['a.yaml', '  reportedBy:\n    [\n      one,\n      ', 'source'],
  ['a.mdx', `<Claim sources={['faq#p. 2, top', '`, 'source'],
  ['a.mdx', `<Claim sources={['faq#`, undefined],
  ['a.mdx', '[it](/audits/battle/#', 'claim'],
  ['a.mdx', '[it](https://example.com/#', undefined],
  ['a.mdx', '[it](/sources/#', 'source'],
  ['a.ts', "{ meta: { claims: ['a.b', '", 'claim'],
])('in %s, after %j comes: %s', (file, text, kind) => {
  expect(kindAt(file, text, text.length)).toBe(kind);
});
