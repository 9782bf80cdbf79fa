import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { serve } from '../../tools/server/index.ts';
import { summaries } from '../../tools/server/rooms/summary.ts';
import { connect } from '../../tools/server/store/database.ts';
import { backUp, Store } from '../../tools/server/store/index.ts';
import { hosted, temporaryFolder } from './hosted.ts';

vi.mock('../../tools/server/store/writer.ts', async (original) => ({ ...(await original()), LOCK_WAIT_MS: 200 }));
afterEach(() => vi.restoreAllMocks());

const ROOM = { name: 'Jessica', ruleset: { factions: ['atreides', 'guild'] } };
const PAGE = 4096;

async function ask(url, path, body?) {
  const response = await fetch(`${url}/api/rooms${path}`, body && { method: 'POST', body: JSON.stringify(body) });
  return { status: response.status, ...(await response.json()) };
}

/** A stopped server's file with two rooms. The first has a record of many pages. */
async function stoppedFile() {
  const database = join(temporaryFolder(), 'rooms.sqlite');
  const { url, close } = await serve({ port: 0, database });
  const codes = [(await ask(url, '', ROOM)).code, (await ask(url, '', ROOM)).code];
  await close();
  const store = new Store(database);
  store.commit(codes[0], 1, { text: store.read(codes[0]).text + ' '.repeat(10 * PAGE), botsDue: true });
  store.close();
  const copy = `${database}.copy`;
  backUp(database, copy);
  return { database: copy, codes };
}

function spoil(file, offsetIn) {
  const bytes = readFileSync(file);
  const start = Math.floor(offsetIn(bytes) / PAGE) * PAGE;
  writeFileSync(file, bytes.fill(0xff, start, start + PAGE));
}

test('while the database is locked, pages and reads are served, and a write is refused and logged once', async () => {
  const dist = temporaryFolder();
  writeFileSync(join(dist, 'index.html'), 'home');
  const { url, database } = await hosted({ dist });
  const { code } = await ask(url, '', ROOM);
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const other = connect(database);
  other.exec('BEGIN IMMEDIATE');

  const refused = await Promise.all(['Edric', 'Piter'].map((name) => ask(url, `/${code}/join`, { name })));
  const locked = { status: 503, code: 'busy', message: expect.stringContaining('locked') };
  expect(refused).toMatchObject([locked, locked]);
  expect(log.mock.calls).toEqual([[expect.stringContaining('write lock')]]);

  // The lock is this process's own, so a write that blocked could never see it let go.
  const queue = vi.spyOn(Store.prototype, 'queue');
  const waiting = ask(url, '', ROOM);
  await vi.waitFor(() => expect(queue).toHaveBeenCalled());
  expect(await (await fetch(url)).text()).toBe('home');
  expect(await ask(url, `/${code}`)).toMatchObject({ status: 200 });
  other.exec('ROLLBACK');
  other.close();
  expect(await waiting).toMatchObject({ ok: true });
});

test('a damaged page in one room is told in a line, and the other rooms carry on', async () => {
  const { database, codes } = await stoppedFile();
  spoil(database, (bytes) => bytes.indexOf(' '.repeat(PAGE - 4)));
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { url, store } = await hosted({ database });
  for (const name of ['Edric', 'Piter']) {
    expect(await ask(url, `/${codes[0]}`)).toMatchObject({ code: 'damaged' });
    expect(await ask(url, `/${codes[1]}/join`, { name })).toMatchObject({ ok: true });
  }
  expect(log.mock.calls).toEqual([[expect.stringMatching(`${codes[0]}.*a page of it is damaged`)]]);
  expect(summaries(store)).toMatchObject([
    { code: codes[1], members: ['Jessica', 'Edric', 'Piter'], problem: null },
    { code: codes[0], problem: expect.stringContaining('damaged') },
  ]);
});

test('a damaged list of rooms is refused at the start, with what to do', async () => {
  const { database } = await stoppedFile();
  spoil(database, () => PAGE);
  await expect(serve({ port: 0, database })).rejects.toMatchObject({
    name: 'StoreError',
    message: expect.stringContaining('damaged. Restore a backup'),
  });
});

// Modes do not bind the superuser.
test.skipIf(!process.getuid?.())('a read-only file or folder is refused at the start', async () => {
  const { database } = await stoppedFile();
  for (const path of [database, dirname(database)]) {
    chmodSync(path, 0o500);
    await expect(serve({ port: 0, database })).rejects.toThrow('is read-only for this user');
    chmodSync(path, 0o700);
  }
});
