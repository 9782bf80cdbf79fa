import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { LIMITS } from '../../tools/server/protocol.ts';
import { readCode } from '../../site/src/room/address.ts';
import { conversationOf, readingKey, TABLE, unreadOf, withRead } from '../../site/src/room/conversations.ts';
import { fromSnapshot, withUpdate } from '../../site/src/room/feed.ts';
import { Outbox } from '../../site/src/room/outbox.ts';
import { RoomStream } from '../../site/src/room/stream.ts';

const numbered = (...numbers) => numbers.map((number) => ({ number }));
const SNAPSHOT = { cursor: 'a', view: { turn: 1 }, events: numbered(1, 2), talk: [] };
const update = (cursor, ...numbers) => ({ cursor, view: { cursor }, events: numbered(...numbers), talk: [] });

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('a code', () => {
  test.each(['ABCD2345', ' abcd 2345 ', 'abcd-2345', 'https://example.org/dune/room/?code=abcd2345#top'])(
    'is read from %j',
    (typed) => expect(readCode(typed)).toEqual({ code: 'ABCD2345' }),
  );

  test.each([
    ['ABCD234', /8 characters, and that has 7/],
    ['ABCD234O', /“O”/],
    ['../../x/', /“\.”/],
  ])('is not read from %j', (typed, reason) => expect(readCode(typed).problem).toMatch(reason));
});

describe('what a page has been told', { meta: { claims: ['notice.no-replay'] } }, () => {
  test('nothing in a snapshot is news, and a live update is', () => {
    const feed = fromSnapshot(SNAPSHOT);
    expect(feed.fresh).toBe(0);
    expect(withUpdate(feed, update('b', 3, 4), true)).toMatchObject({ fresh: 2, events: numbered(1, 2, 3, 4) });
  });

  test('a stale update is ignored, view and all, and an overlap is heard once', () => {
    const feed = withUpdate(fromSnapshot(SNAPSHOT), update('c', 3, 4), true);
    expect(withUpdate(feed, update('b', 3), true)).toBe(feed);
    expect(withUpdate(feed, update('d', 4, 5), true)).toMatchObject({ fresh: 1, events: numbered(1, 2, 3, 4, 5) });
  });

  test('talk leaves the view and the chronicle as they were', () => {
    const feed = fromSnapshot(SNAPSHOT);
    const next = withUpdate(feed, { cursor: 'b', events: [], talk: numbered(1) }, true);
    expect(next.view).toBe(feed.view);
    expect(next.events).toBe(feed.events);
    expect(next.talk).toEqual(numbered(1));
  });

  test('the last move stays new through talk, and not through a silent move', () => {
    const feed = withUpdate(fromSnapshot(SNAPSHOT), update('b', 3, 4), true);
    const next = (more) => withUpdate(feed, { cursor: 'c', events: [], talk: [], ...more }, true);
    expect(next({ talk: numbered(1) }).fresh).toBe(2);
    expect(next({ view: { turn: 2 } })).toMatchObject({ fresh: 0, view: { turn: 2 } });
    expect(next({ events: numbered(5), talk: numbered(1) }).fresh).toBe(1);
  });

  test('the first events of a game that starts in front of a page are not news', () => {
    expect(withUpdate(fromSnapshot({ ...SNAPSHOT, view: null }), update('b', 3), true).fresh).toBe(0);
  });

  test('each restored snapshot is counted, so that the table starts afresh', () => {
    const once = fromSnapshot({ ...SNAPSHOT, restored: true }, fromSnapshot(SNAPSHOT));
    expect([fromSnapshot(SNAPSHOT), once, fromSnapshot(SNAPSHOT, once)].map(({ restores }) => restores)).toEqual([
      0, 1, 1,
    ]);
  });
});

describe('the stream', () => {
  let sources;
  let listener;
  const emit = (name, data, source = sources.at(-1)) =>
    source.dispatchEvent(new MessageEvent(name, { data: JSON.stringify(data) }));

  beforeEach(() => {
    vi.useFakeTimers();
    sources = [];
    listener = { heard: vi.fn(), lost: vi.fn() };
    vi.stubGlobal(
      'EventSource',
      class extends EventTarget {
        close = vi.fn();
        constructor(url) {
          super();
          sources.push(Object.assign(this, { url }));
        }
      },
    );
    new RoomStream('ABCD2345', listener).open();
  });

  test(
    'resumes from its cursor, and what was missed is not news',
    { meta: { claims: ['notice.no-replay'] } },
    async () => {
      emit('snapshot', SNAPSHOT);
      emit('error');
      await vi.advanceTimersByTimeAsync(500);
      expect(sources[1].url).toBe('/api/rooms/ABCD2345/events?after=a');
      emit('update', update('b', 3));
      emit('update', update('late', 9), sources[0]);
      emit('update', update('c', 4));
      const heard = listener.heard.mock.calls.map(([{ cursor, fresh }]) => `${cursor} ${fresh}`);
      expect(heard).toEqual(['a 0', 'b 0', 'c 1']);
    },
  );

  test('gives up a line that has gone silent', async () => {
    emit('snapshot', SNAPSHOT);
    await vi.advanceTimersByTimeAsync(2 * LIMITS.heartbeatMs);
    emit('heartbeat', {});
    await vi.advanceTimersByTimeAsync(2 * LIMITS.heartbeatMs);
    expect(sources).toHaveLength(1);
    await vi.advanceTimersByTimeAsync(LIMITS.heartbeatMs);
    expect(sources).toHaveLength(2);
    expect(sources[0].close).toHaveBeenCalled();
  });

  test('learns why it was refused, and stops if there is no such room', async () => {
    const failure = { ok: false, code: 'no-room', message: 'No room has that code.' };
    vi.stubGlobal('fetch', async () => ({ ok: false, json: async () => failure }));
    emit('error');
    await vi.advanceTimersByTimeAsync(60_000);
    expect(listener.lost.mock.calls).toEqual([[failure, true]]);
    expect(sources).toHaveLength(1);
  });
});

describe('the outbox', () => {
  function outboxAnswering(...replies) {
    const courier = { deliver: vi.fn(async () => replies.shift()), stalled: vi.fn() };
    return { outbox: new Outbox(courier), courier, sent: () => courier.deliver.mock.calls.map(([, body]) => body) };
  }

  test.each(['unreachable', 'busy'])(
    'after "%s" it sends the same request again when told to, in order, and never on a timer',
    { meta: { claims: ['auto.reads-never-write'] } },
    async (code) => {
      vi.useFakeTimers();
      const { outbox, courier, sent } = outboxAnswering({ ok: false, code }, { ok: true }, { ok: true });
      const verdicts = [outbox.send('actions', { action: 'bid' }), outbox.send('talk', { text: 'Mine.' })];
      await vi.advanceTimersByTimeAsync(3_600_000);
      expect([sent().length, courier.stalled.mock.calls.length, outbox.waiting]).toEqual([1, 1, 2]);

      await outbox.flush();
      expect(await Promise.all(verdicts)).toEqual([{ ok: true }, { ok: true }]);
      const [first, again, second] = sent();
      expect(again).toEqual(first);
      expect(second.text).toBe('Mine.');
      expect(second.request).not.toBe(first.request);
    },
  );

  test('while it is held nothing is sent, and actions can be withdrawn', async () => {
    const { outbox, sent } = outboxAnswering({ ok: true });
    const outdated = { ok: false, code: 'conflict' };
    outbox.hold();
    const verdicts = [outbox.send('actions', { action: 'bid' }), outbox.send('talk', { text: 'Mine.' })];
    outbox.withdrawActions(outdated);
    await outbox.flush();
    expect(await Promise.all(verdicts)).toEqual([outdated, { ok: true }]);
    expect(sent()).toMatchObject([{ text: 'Mine.' }]);
  });

  test('two answers to one prompt send one, and a refusal is final', async () => {
    const refusal = { ok: false, code: 'refused' };
    const { outbox, sent } = outboxAnswering(refusal);
    const verdicts = [
      outbox.send('actions', { action: 'a' }, 'prompt'),
      outbox.send('actions', { action: 'b' }, 'prompt'),
    ];
    expect(await Promise.all(verdicts)).toEqual([refusal, null]);
    await outbox.flush();
    expect(sent()).toHaveLength(1);
  });
});

test('a message that takes the number of one that a restore erased is unread', () => {
  const [kept, erased, since] = [
    [1, 10],
    [2, 20],
    [2, 30],
  ].map(([number, at]) => ({ number, at, from: 2, to: null }));
  expect(unreadOf([kept, since], 1, withRead({}, 1, TABLE, erased))).toEqual([since]);
});

test('unread messages are those of others, counted for each conversation', () => {
  const talk = [
    { number: 1, from: 2, to: null },
    { number: 2, from: 2, to: [1] },
    { number: 3, from: 1, to: [2] },
    { number: 4, from: 3, to: [2, 1] },
    { number: 5, from: null, to: null },
  ];
  expect(talk.map((message) => conversationOf(message, 1))).toEqual([TABLE, '2', '2', '2 3', TABLE]);
  const read = { [readingKey(1, TABLE)]: 1, [readingKey(null, '2')]: 9 };
  expect(unreadOf(talk, 1, read).map(({ number }) => number)).toEqual([2, 4, 5]);
});
