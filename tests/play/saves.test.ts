import { describe, expect, test } from 'vitest';
import { NO_ORDERS, save } from '../../engine/index.ts';
import { importFile } from '../../site/src/play/saves/files.ts';
import { readRecord, RECORD_LIMIT, recordOf, writeRecord } from '../../site/src/play/saves/record.ts';
import { GameStore } from '../../site/src/play/saves/store.ts';
import { dealt, playOn } from './games.ts';

const start = dealt();
const preferences = { ...start.preferences, pace: 'brisk', orders: { atreides: { ...NO_ORDERS, everyTopic: true } } };
const record = recordOf(playOn(start, 60), preferences);
const text = writeRecord(record);
const altered = (change) => JSON.stringify({ ...JSON.parse(text), ...change });

describe('a record', () => {
  test('gives back the state, the players, the orders and the chronicle', () => {
    expect(record.chronicle.length).toBeGreaterThan(start.chronicle.length);
    expect(readRecord(text)).toEqual({ ok: true, record });
    expect(readRecord(`\uFEFF${text}`).ok).toBe(true);
  });

  test('is written again as it was read, so that merely opening a game disturbs no other tab', () => {
    expect(writeRecord(readRecord(text).record)).toBe(text);
  });

  test('a bare save is a game in which nobody has sat down', async () => {
    const read = await importFile(new Blob([save(record.state)]));
    expect(read.record).toMatchObject({ state: record.state, seated: false, chronicle: [] });
  });

  test.each([
    ['nothing', '', 'not JSON'],
    ['half a record', text.slice(0, text.length / 2), 'cut short'],
    ['null', 'null', 'not a game'],
    ["another program's file", '{"name":"x"}', 'not a game'],
    ['no version', altered({ version: 'one' }), 'no version'],
    ['a newer record', altered({ version: 2 }), 'version 2; update'],
    [
      'a newer save',
      altered({ save: save(record.state).replace(/"version":\d+/, '"version":9') }),
      'version 9; update',
    ],
    ['a damaged save', altered({ save: save({ ...record.state, own: {} }) }), 'save is damaged: own'],
    ['a damaged bare save', save({ ...record.state, own: {} }), 'save is damaged: own'],
    ['an unknown level', altered({ preferences: { ...preferences, bots: { emperor: 'god' } } }), 'bots.emperor'],
    ['a bot with no seat', altered({ preferences: { ...preferences, bots: { guild: 'easy' } } }), '"guild"'],
    ['a damaged chronicle', altered({ chronicle: [{ text: 1 }] }), 'chronicle.0'],
    ['too much', ' '.repeat(RECORD_LIMIT + 1), 'at most 8 MB'],
  ])('%s is refused with its cause', async (_name, content, cause) => {
    expect((await importFile(new Blob([content]))).refusal.message).toContain(cause);
  });
});

function storage() {
  const items = new Map([['theme', 'dark']]);
  const store = {
    room: Infinity,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (value.length > store.room) throw new DOMException('', 'QuotaExceededError');
      items.set(key, value);
    },
  };
  return { store, games: new GameStore(() => store) };
}

describe('the store of games', () => {
  test('a new game leaves the old ones as they are', () => {
    const { games } = storage();
    games.open().write('damaged');
    games.open().write('new');
    expect(
      games
        .ids()
        .map((id) => games.open(id).text)
        .sort(),
    ).toEqual(['damaged', 'new']);
  });

  test('of two tabs with one game, the one that is behind cannot write', () => {
    const { games } = storage();
    games.open('game').write('start');
    const [one, other] = [games.open('game'), games.open('game')];
    expect([one.write('one'), other.write('other'), one.write('two')]).toEqual([undefined, 'changed', undefined]);
    expect(games.open('game').text).toBe('two');
    games.remove('game');
    expect(one.write('three')).toBe('changed');
  });

  test('a full store keeps the last copy, and takes the next once there is room', () => {
    const { store, games } = storage();
    const slot = games.open('game');
    slot.write('short');
    store.room = 5;
    expect([slot.write('much longer'), games.open('game').text]).toEqual(['full', 'short']);
    store.room = 50;
    expect([slot.write('much longer'), games.open('game').text]).toEqual([undefined, 'much longer']);
  });

  test('a blocked store is told from an empty one', () => {
    const blocked = new GameStore(() => {
      throw new DOMException('', 'SecurityError');
    });
    expect([blocked.ids(), blocked.open().write('game')]).toEqual([undefined, 'blocked']);
    expect(storage().games.ids()).toEqual([]);
  });
});
