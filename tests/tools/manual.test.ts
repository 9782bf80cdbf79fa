import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT, readText } from '../../tools/files.ts';
import { actionTables, readNotes } from '../../tools/manual/actions.ts';
import { GENERATED_PAGES, generatedPage } from '../../tools/manual/pages.ts';

test.each(GENERATED_PAGES)('%s is current', (file) => {
  expect(readText(join(PACKAGE_ROOT, file)), 'Run "npm run schema".').toBe(generatedPage(file));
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
