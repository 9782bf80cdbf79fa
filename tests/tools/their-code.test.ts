import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audit, claim, makeProject } from './project.ts';

test('next lists uncovered code in a project with no engine/ folder', async () => {
  const { call } = makeProject({
    'audits/a/index.mdx': audit(claim('a.win')),
    'src/rules.js': '/** @rule a.win */\nexport function win() {}\nexport function loose() {}\n',
    'test/helper.js': 'export function deal() {}\n',
  });
  expect(JSON.parse((await call('next', '--json')).stdout).uncovered).toMatchObject([{ symbol: 'loose' }]);
});

test("rename reaches another language's tags, and none of its code", async () => {
  const source = (id) => `# @rule ${id}\ndef test_win():\n    record_property("rule", "${id}")\n    a.win("a.win")\n`;
  const { root, call } = makeProject({ 'audits/a/index.mdx': audit(claim('a.win')), 'test_a.py': source('a.win') });
  await call('rename', 'a.win', 'a.high');
  expect(readFileSync(join(root, 'test_a.py'), 'utf8')).toBe(source('a.high'));
});
