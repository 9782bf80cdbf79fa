import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { parseShard } from '../../tools/commands/test.ts';
import { readResult, writeResult } from '../../tools/evidence/results.ts';
import { inShard, mergeResults } from '../../tools/evidence/shards.ts';
import { listFiles } from '../../tools/files.ts';
import { buildReport } from '../../tools/index.ts';
import { audit, claim, makeProject, statuses } from './project.ts';

const fileIn = (index) =>
  [...'abcdefgh'].map((name) => `tests/${name}.test.ts`).find((file) => inShard(file, { index, count: 2 }));
const testOf = (name) => `import { expect, test } from 'vitest';
import { ${name} } from '../src/rules.ts';
test('${name}', { meta: { claims: ['rule.${name}'] } }, () => expect(${name}()).toBe(1));`;
const anchor = (name) => `/** @rule rule.${name} */\nexport function ${name}() { return 1; }\n`;
const FILES = {
  'audits/rules/index.mdx': audit(claim('rule.one') + '\n' + claim('rule.two')),
  'src/rules.ts': anchor('one') + anchor('two'),
  [fileIn(1)]: testOf('one'),
  [fileIn(2)]: testOf('two'),
};

const copies = [makeProject(FILES), makeProject(FILES)];
let folders;
beforeAll(() => {
  folders = ['1/2', '2/2'].map((shard, index) => {
    const { root, cli } = copies[index];
    expect(cli('test', '--shard', shard).status).toBe(0);
    return join(root, '.cache/results');
  });
});

test('shards run in separate copies share out the files, and merge into one report', async () => {
  expect(folders.map(listFiles)).toEqual([[`${fileIn(1)}.json`], [`${fileIn(2)}.json`]]);
  const { root, cli } = makeProject(FILES);
  await mergeResults(root, [folders[0]]);
  expect(statuses(await buildReport(root))).toEqual({ 'rule.one': 'executed', 'rule.two': 'anchored' });
  expect(cli('merge', ...folders)).toMatchObject({ status: 0, stdout: '2 results merged, 0 failing; 0 stale.\n' });
  expect(statuses(await buildReport(root))).toEqual({ 'rule.one': 'executed', 'rule.two': 'executed' });
});

test('a result of other code is left out', async () => {
  const { root, edit } = makeProject(FILES);
  edit('src/rules.ts', 'return 1', 'return 2');
  expect(await mergeResults(root, [folders[0]])).toMatchObject({
    merged: [],
    stale: [{ file: fileIn(1), differs: 'src/rules.ts' }],
  });
  expect(readResult(root, fileIn(1))).toBeUndefined();
});

test('a pass on another machine does not hide a failure, in either order', async () => {
  const { root } = makeProject(FILES);
  const failed = join(root, '.failed');
  await mergeResults(root, [folders[0]]);
  writeResult(root, fileIn(1), { ...readResult(root, fileIn(1)), error: 'It threw.' });
  renameSync(join(root, '.cache/results'), failed);
  for (const order of [
    [failed, folders[0]],
    [folders[0], failed],
  ]) {
    rmSync(join(root, '.cache'), { recursive: true });
    expect((await mergeResults(root, order)).failing).toEqual([fileIn(1)]);
    expect(readResult(root, fileIn(1)).error).toBe('It threw.');
  }
});

test('a wrong folder is refused before anything is merged', async () => {
  const { root } = makeProject({ ...FILES, '.damaged/tests/a.test.ts.json': '{"version":1}' });
  await expect(mergeResults(root, [folders[0], join(root, '.damaged')])).rejects.toThrow(
    'a.test.ts.json is not a stored',
  );
  for (const wrong of ['absent', 'src', 'src/rules.ts'])
    await expect(mergeResults(root, [folders[0], join(root, wrong)])).rejects.toThrow('holds no results');
  expect(readResult(root, fileIn(1))).toBeUndefined();
});

test.each(['0/2', '3/2', '2', '1/0', 'a/b'])('--shard %s is refused', (text) => {
  expect(() => parseShard(text)).toThrow('K/N');
});
