import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { connect, openDatabase } from '../../tools/server/store/database.ts';
import { backUp, Store, StoreError, watch } from '../../tools/server/store/index.ts';
import { MIGRATIONS } from '../../tools/server/store/migrations.ts';

const folder = mkdtempSync(join(tmpdir(), 'dune-store-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

let files = 0;
const newFile = () => join(folder, `${files++}.db`);

function open(file = newFile(), now?: () => number) {
  const store = new Store(file, now);
  onTestFinished(() => store.close());
  return store;
}

function withRoom(file?: string) {
  const store = open(file);
  store.create('A', { text: 'first', append: { events: ['e0'] } });
  return store;
}

describe('a commit', () => {
  test('writes the record, the logs and the outcome together', () => {
    const store = withRoom();
    const append = { events: ['e1', 'e2'], talk: ['Šaj-Hulud 🐛'] };
    const commit = store.commit('A', 1, { text: 'second', append, request: { id: 'r', outcome: 'done' } });
    expect(commit).toEqual({ status: 'committed', version: 2 });
    expect(store.read('A')).toMatchObject({ version: 2, text: 'second' });
    expect(store.entries('A', 'events')).toEqual(['e0', 'e1', 'e2']);
    expect(store.entries('A', 'events', 1, 2)).toEqual(['e1']);
    expect(store.entries('A', 'talk')).toEqual(append.talk);
    expect(store.outcome('A', 'r')).toBe('done');
  });

  test('writes nothing from an old version, to a missing room, or over a taken code', () => {
    const store = withRoom();
    store.commit('A', 1, {});
    const change = { text: 'late', append: { events: ['late'] }, request: { id: 'r', outcome: 'late' } };
    expect(store.commit('A', 1, change)).toEqual({ status: 'stale' });
    expect(store.commit('B', 1, change)).toEqual({ status: 'missing' });
    expect(store.create('A', change)).toBe(false);
    expect(store.read('A')).toMatchObject({ version: 2, text: 'first' });
    expect(store.entries('A', 'events')).toEqual(['e0']);
    expect(store.outcome('A', 'r')).toBeUndefined();
  });

  test('answers a repeated request with its first outcome, whatever version it names', () => {
    const store = withRoom();
    store.commit('A', 1, { request: { id: 'r', outcome: 'first' } });
    for (const version of [1, 2]) {
      const again = store.commit('A', version, { request: { id: 'r', outcome: 'second' } });
      expect(again).toEqual({ status: 'repeated', outcome: 'first' });
    }
    expect(store.version('A')).toBe(2);
  });

  test('that fails midway leaves nothing, and the next one works', () => {
    const store = withRoom();
    const broken = { text: 'half', append: { events: ['e1', null as never] } };
    expect(() => store.commit('A', 1, broken)).toThrow(/NOT NULL/);
    expect(store.read('A')).toMatchObject({ version: 1, text: 'first' });
    expect(store.commit('A', 1, { append: { events: ['next'] } }).status).toBe('committed');
    expect(store.entries('A', 'events')).toEqual(['e0', 'next']);
  });

  test('by another connection is reported to a watcher by its code, as is a removal', async () => {
    const file = newFile();
    const writer = withRoom(file);
    for (const code of ['GONE', 'STILL']) writer.create(code, { text: '' });
    const heard: string[] = [];
    onTestFinished(
      watch(
        open(file),
        (code) => heard.push(code),
        (error) => heard.push(String(error)),
      ),
    );
    writer.commit('A', 1, {});
    writer.remove('GONE');
    await expect.poll(() => heard).toEqual(['A', 'GONE']);
  });

  test('is noticed by another connection, once, and not by its own', () => {
    const file = newFile();
    const [writer, reader] = [withRoom(file), open(file)];
    expect(reader.changedElsewhere()).toBe(false);
    writer.commit('A', 1, {});
    expect([writer, reader, reader].map((store) => store.changedElsewhere())).toEqual([false, true, false]);
    expect(reader.versions()).toEqual(new Map([['A', 2]]));
  });
});

test('bots stay due until a commit says otherwise, the longest waiting first', () => {
  let time = 0;
  const store = open(newFile(), () => time++);
  for (const code of ['A', 'B', 'C']) store.create(code, { text: '', botsDue: true });
  store.commit('A', 1, { text: 'talk' });
  store.commit('B', 1, { botsDue: false });
  expect(store.botsDue()).toEqual(['C', 'A']);
});

test('an idle room of the named status goes with all that it holds', () => {
  let time = Date.UTC(2026, 11, 25);
  const store = open(newFile(), () => time);
  store.create('OLD', { text: '', status: 'lobby', append: { events: ['e'] }, request: { id: 'r', outcome: '' } });
  store.create('LIVE', { text: '', status: 'lobby' });
  store.commit('LIVE', 1, { status: 'playing' });
  time += 1;
  store.create('NEW', { text: '', status: 'lobby' });
  expect([store.count(), store.count(time)]).toEqual([3, 1]);
  expect(store.removeIdle('lobby', time)).toEqual(['OLD']);
  expect([store.count(), store.entries('OLD', 'events'), store.outcome('OLD', 'r')]).toEqual([2, [], undefined]);
});

describe('a queued write', () => {
  test('shares a transaction with its neighbours, and fails alone', async () => {
    const file = newFile();
    const [store, other] = [withRoom(file), open(file)];
    const answers = await Promise.allSettled([
      store.queue(() => store.create('B', { text: '' })),
      store.queue(() => store.commit('A', 1, { text: 'half', append: { events: [null as never] } })),
      store.queue(() => [store.version('B'), other.version('B')]),
    ]);
    expect(answers).toMatchObject([{ value: true }, { status: 'rejected' }, { value: [1, undefined] }]);
    expect([other.version('B'), other.read('A')?.text]).toEqual([1, 'first']);
  });

  test('waits for a lock while reads go on, until its deadline', async () => {
    const file = newFile();
    const [store, other] = [withRoom(file), connect(file)];
    other.exec('BEGIN IMMEDIATE');
    const patient = store.queue(() => store.commit('A', 1, { text: 'second' }), Infinity);
    await expect(store.queue(() => store.remove('A'), 0)).rejects.toMatchObject({ code: 'SQLITE_BUSY' });
    expect(store.read('A')?.text).toBe('first');
    other.exec('ROLLBACK');
    other.close();
    expect(await patient).toEqual({ status: 'committed', version: 2 });
  });
});

describe('the log', () => {
  test('is flushed at each commit, and SQLite starts no checkpoint of its own', () => {
    const db = openDatabase(newFile());
    const setting = (name) => db.prepare(`PRAGMA ${name}`).raw().get()[0];
    expect(['journal_mode', 'synchronous', 'wal_autocheckpoint'].map(setting)).toEqual(['wal', 2, 0]);
    db.close();
  });

  test('stays short, and is checkpointed only while nobody else can write', () => {
    const file = newFile();
    const [store, rival] = [withRoom(file), connect(file)];
    rival.exec('PRAGMA busy_timeout = 0');
    const { exec } = Database.prototype;
    const rivalMet = [];
    const spy = vi.spyOn(Database.prototype, 'exec').mockImplementation(function (sql) {
      if (sql.includes('wal_checkpoint')) {
        try {
          rival.exec('BEGIN IMMEDIATE; ROLLBACK');
          rivalMet.push('no lock');
        } catch (error) {
          rivalMet.push(error.code);
        }
      }
      return exec.call(this, sql);
    });
    onTestFinished(() => spy.mockRestore());
    const sizes = [];
    for (let version = 1; version <= 310; version++) {
      store.commit('A', version, { text: String(version % 10).repeat(10_000) });
      sizes.push(statSync(`${file}-wal`).size);
    }
    store.close();
    rival.close();
    expect(rivalMet).toEqual(Array(4).fill('SQLITE_BUSY'));
    expect(sizes.at(-1)).toBeLessThan(sizes[100] * 1.5);
  });

  test('that a killed server left is read whole', () => {
    const [file, copy] = [newFile(), newFile()];
    withRoom(file);
    for (const part of ['', '-wal']) writeFileSync(copy + part, readFileSync(file + part));
    expect(open(copy).read('A')?.text).toBe('first');
  });
});

describe('the file', () => {
  test('takes only the migrations that it lacks, and none of a set that fails', () => {
    const file = newFile();
    withRoom(file);
    const next = [...MIGRATIONS, 'CREATE TABLE later (x)'];
    expect(() => openDatabase(file, [...next, 'NOT SQL'])).toThrow(StoreError);
    expect(open(file).read('A')?.text).toBe('first');
    openDatabase(file, next).close();
    openDatabase(file, next).close();
    expect(() => new Store(file)).toThrow(/newer dune-audit/);
  });

  test.for([
    ['a newer one', /newer dune-audit/, 'PRAGMA application_id = 0x44554e45; PRAGMA user_version = 999'],
    ["another program's", /another program's/, 'CREATE TABLE recipes (name)'],
    ['not a database', /not a database/, undefined],
  ] as const)('is refused and left alone if it is %s', ([, message, sql]) => {
    const file = newFile();
    if (sql) {
      const db = connect(file);
      db.exec(sql);
      db.close();
    } else writeFileSync(file, 'A shopping list, long enough to fill a header. '.repeat(5));
    const before = readFileSync(file);
    expect(() => new Store(file)).toThrow(message);
    expect(() => backUp(file, `${file}.copy`)).toThrow(message);
    expect(readFileSync(file).equals(before)).toBe(true);
    expect(existsSync(`${file}.copy`)).toBe(false);
  });

  test('holds every commit by itself once closed', () => {
    const [file, copy] = [newFile(), newFile()];
    withRoom(file).close();
    writeFileSync(copy, readFileSync(file));
    expect(open(copy).read('A')?.text).toBe('first');
  });

  test('is closed without an error while another connection is writing', () => {
    const file = newFile();
    const [store, other] = [withRoom(file), connect(file)];
    other.exec('BEGIN IMMEDIATE');
    expect(() => store.close()).not.toThrow();
    other.exec('ROLLBACK');
    other.close();
  });

  test('is backed up while open, and never over another file', () => {
    const [file, copy] = [newFile(), newFile()];
    const store = withRoom(file);
    backUp(file, copy);
    store.commit('A', 1, { text: 'second' });
    expect(() => backUp(file, copy)).toThrow(/already exists/);
    expect(() => backUp(newFile(), newFile())).toThrow(/no such file/);
    expect(open(copy).read('A')).toMatchObject({ version: 1, text: 'first' });
  });

  test.skipIf(process.platform === 'win32')('and its backup are private to their owner', () => {
    const [file, copy] = [newFile(), newFile()];
    withRoom(file);
    backUp(file, copy);
    for (const path of [file, `${file}-wal`, copy]) expect(statSync(path).mode & 0o077).toBe(0);
  });
});
