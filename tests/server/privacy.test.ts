import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { refuseDatabases } from '../../site/integrations/databases.ts';
import { backUp, Store } from '../../tools/server/store/index.ts';
import { PACKAGE_ROOT } from '../../tools/files.ts';
import { hosted, temporaryFolder } from './hosted.ts';

function withRoom(file) {
  const store = new Store(file);
  onTestFinished(() => store.close());
  store.create('A', { text: 'a secret hand' });
  return file;
}

function repository() {
  const root = temporaryFolder();
  const git = (...args) => execFileSync('git', args, { cwd: root, encoding: 'utf8' });
  git('init', '--quiet');
  return { root, added: () => git('ls-files', '--others', '--exclude-standard').split('\n').filter(Boolean) };
}

test("git picks up no database or backup, whatever its name and place, and still sees the user's files", () => {
  const { root, added } = repository();
  mkdirSync(join(root, 'notes'));
  for (const file of ['notes/copy', 'notes/rooms.db.md']) writeFileSync(join(root, file), '');
  const database = withRoom(join(root, 'my data/rooms.db'));
  withRoom(join(root, 'notes/rooms.db'));
  for (const copy of ['copy', 'notes/[1] *.bak ', 'backups/a', 'backups/b']) backUp(database, join(root, copy));
  renameSync(join(root, 'my data'), join(root, 'my data.old'));
  expect(added()).toEqual(['notes/copy', 'notes/rooms.db.md']);
});

test("a checkout ignores what the manual's backup and restore leave", () => {
  const { root, added } = repository();
  copyFileSync(join(PACKAGE_ROOT, '.gitignore'), join(root, '.gitignore'));
  mkdirSync(join(root, '.data.old'));
  for (const file of ['.data.old/any', 'rooms-2026-12-25.sqlite', 'rooms.sqlite-wal'])
    writeFileSync(join(root, file), '');
  expect(added()).toEqual(['.gitignore']);
});

test.skipIf(process.platform === 'win32')('a restored copy is made private', () => {
  const copy = join(temporaryFolder(), 'copy');
  backUp(withRoom(join(temporaryFolder(), 'rooms')), copy);
  chmodSync(copy, 0o644);
  withRoom(copy);
  for (const part of ['', '-wal', '-shm']) expect(statSync(copy + part).mode & 0o777).toBe(0o600);
});

test('a database in the folder of the built site is not served', async () => {
  const dist = temporaryFolder();
  writeFileSync(join(dist, 'index.html'), 'home');
  const { url, database } = await hosted({ dist, database: join(dist, 'data/rooms.db') });
  backUp(database, join(dist, 'copy.sqlite'));
  const paths = ['/index.html', '/data/rooms.db', '/data/rooms.db-wal', '/data/%72ooms.db', '/copy.sqlite'];
  const statuses = await Promise.all(paths.map(async (path) => (await fetch(url + path)).status));
  expect(statuses).toEqual([200, 404, 404, 404, 404]);
});

test('the dev server gives out a file by each of its routes, and a database by none', async () => {
  const root = temporaryFolder();
  const database = withRoom(join(root, 'data/rooms.db'));
  for (const copy of ['a copy.txt', 'public/copy.txt']) backUp(database, join(root, copy));
  writeFileSync(join(root, 'plain.txt'), 'plain');
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [refuseDatabases()],
    server: { host: '127.0.0.1', port: 0, watch: null, ws: false },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const served = async (file) => {
    const paths = [`/${file}`, `/@fs${join('/', root, file)}`].flatMap((path) =>
      ['', '?raw', '?import&raw', '?import&inline', '?raw??'].map((query) => path + query),
    );
    return new Set(
      await Promise.all(paths.map(async (path) => (await fetch(new URL(path, server.resolvedUrls.local[0]))).ok)),
    );
  };
  expect(await served('plain.txt')).toEqual(new Set([true]));
  for (const file of ['data/rooms.db', 'data/rooms.db-wal', 'data/rooms.db-shm', 'a copy.txt', 'public/copy.txt'])
    expect(await served(file), file).toEqual(new Set([false]));
});
