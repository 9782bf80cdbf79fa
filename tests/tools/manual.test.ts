import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isHook } from '../../engine/internal.ts';
import { listFiles, PACKAGE_ROOT, readText } from '../../tools/files.ts';
import { actionTables, readNotes } from '../../tools/manual/actions.ts';
import { CONTENTS } from '../../tools/manual/contents.ts';
import { GENERATED_PAGES, generatedPage } from '../../tools/manual/pages.ts';

test.each(GENERATED_PAGES)('%s is current', (file) => {
  expect(readText(join(PACKAGE_ROOT, file)), 'Run "npm run schema".').toBe(generatedPage(file));
});

test('the table of contents lists each page once', () => {
  const listed = CONTENTS.flatMap(({ pages }) => Object.keys(pages).map((name) => `${name}.md`));
  const files = listFiles(join(PACKAGE_ROOT, 'docs')).filter((file) => file.endsWith('.md'));
  expect(listed.sort()).toEqual(files.sort());
});

test.each([
  ['a form that is not described', (actions) => delete actions.prescience, /Describe the action "prescience"/],
  ['an action described twice', (actions) => (actions.pass = { when: 'Now.' }), /Describe the action "pass" once/],
  ['an action with no form', (actions) => (actions.gone = { when: 'Never.' }), /has no action "gone"/],
])('the list of actions refuses %s', (_title, spoil, message) => {
  const notes = readNotes();
  spoil(notes.find(({ pack }) => pack === 'atreides').actions);
  expect(() => actionTables(notes)).toThrow(message);
});

test('each exported hook is listed under the name that it is imported by', async () => {
  const files = listFiles(join(PACKAGE_ROOT, 'engine')).filter((file) => file.endsWith('.ts'));
  const modules = await Promise.all(files.map((file) => import(join(PACKAGE_ROOT, 'engine', file))));
  const hooks = modules.flatMap(Object.entries).filter(([, value]) => value instanceof Object && isHook(value));
  const page = generatedPage('docs/hooks.md');
  expect(hooks.length).toBeGreaterThan(0);
  expect(hooks.filter(([name, hook]) => name !== hook.name || !page.includes(`\n| \`${name}\` |`))).toEqual([]);
}, 60_000);
