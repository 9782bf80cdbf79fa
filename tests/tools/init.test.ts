import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { callIn } from './call.ts';
import { makeProject } from './project.ts';

const read = (root, file) => readFileSync(join(root, file), 'utf8');

test('the example passes check, and its test proves its rule', async () => {
  const { root } = makeProject({ 'package.json': '{ "name": "hearts" }' });
  expect((await callIn(root, 'init')).status).toBe(0);
  expect(read(root, 'audits/project.yaml')).toBe('title: hearts\n');
  expect((await callIn(root, 'check')).status).toBe(0);
  expect((await callIn(root, 'test')).status).toBe(0);
  expect((await callIn(root, 'prove')).status).toBe(0);
  const { claims } = JSON.parse((await callIn(root, 'report', '--json')).stdout);
  expect(claims).toMatchObject([{ id: 'example.hand-limit', status: 'proven' }]);
});

test('nothing that exists is changed, and the example takes the runner of the project', async () => {
  const { root } = makeProject({
    'package.json': '{ "devDependencies": { "vitest": "4" } }',
    'audits/sources.yaml': '# Mine.\n',
  });
  expect(JSON.parse((await callIn(root, 'init', '--json')).stdout).kept).toEqual(['audits/sources.yaml']);
  expect(read(root, 'audits/sources.yaml')).toBe('# Mine.\n');
  expect(read(root, 'audits/example/rule.test.mjs')).toContain("from 'vitest'");
  expect(JSON.parse((await callIn(root, 'init', '--title', 'Other', '--json')).stdout).files).toEqual([]);
});

test('a new audit in such a project gets no position of Dune', async () => {
  const { root } = makeProject({});
  await callIn(root, 'init', '--title', 'Hearts: the "house" rules');
  expect((await callIn(root, 'new', 'scoring')).status).toBe(0);
  expect(existsSync(join(root, 'audits/scoring/fixtures'))).toBe(false);
  expect((await callIn(root, 'check')).status).toBe(0);
});

test('a damaged package.json is named, and nothing is written', async () => {
  const { root } = makeProject({ 'package.json': '{' });
  expect(await callIn(root, 'init')).toMatchObject({ status: 2, stderr: expect.stringContaining('package.json') });
  expect(existsSync(join(root, 'audits'))).toBe(false);
});

test('a folder that is not there is made, and a file is refused', async () => {
  const { root } = makeProject({ taken: '' });
  expect((await callIn(root, 'init', '--root', join(root, 'games/hearts'))).status).toBe(0);
  expect(read(root, 'games/hearts/audits/project.yaml')).toBe('title: hearts\n');
  for (const path of ['taken', 'taken/hearts'])
    expect((await callIn(root, 'init', '--root', join(root, path))).status).toBe(2);
});
