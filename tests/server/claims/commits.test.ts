import { describe, expect, test, vi } from 'vitest';
import { apply, engine, EngineError, NO_ORDERS } from '../../../engine/index.ts';
import { NO_LIMITS } from '../../../tools/server/guards/limits.ts';
import { Store } from '../../../tools/server/store/index.ts';
import { accepted, RoomClient } from '../../../tools/bench/rooms/client.ts';
import { hosted } from '../hosted.ts';
import { actionFor, beforeThePeek, fakeTimers, overhear, questionFor, savedAfter, table, until } from './table.ts';

const SEATS = ['emperor', 'guild'];
const BATTLE = {
  seats: SEATS,
  phase: 'battle',
  emperor: { forces: { 'imperial-basin:10': 6 } },
  guild: { forces: { 'imperial-basin:10': 2 } },
};

const beforePayment = (position = {}) =>
  savedAfter({ seats: SEATS, phase: 'bidding', rulings: { 'confirm-payment': 'always' }, ...position }, [
    { emperor: { bid: 3 } },
    { guild: 'pass' },
  ]);

describe('an action', { meta: { claims: ['auto.settle-in-transaction'] } }, () => {
  test('is stored with its payment, award and next auction in one compare-and-swap', async () => {
    const { seats, state, version, code } = await table({ save: beforePayment() }, SEATS);
    const [before, action] = [version(), await actionFor(seats.emperor, 'pay')];
    const expected = apply(state(), 'emperor', action);
    const commit = vi.spyOn(Store.prototype, 'commit');

    accepted(await seats.emperor.post('actions', { action }));
    const events = expected.events.map((event) => JSON.stringify(event));
    expect(commit.mock.calls).toMatchObject([[code, before, { append: { events } }]]);
    expect(state()).toEqual(expected.state);
    expect(state().own.emperor).toMatchObject({ spice: 7, hand: [expect.any(String)] });
    expect(await questionFor(seats.guild)).toMatchObject({ claim: 'bidding.raise', awaiting: ['guild'] });
  });

  test('that runs away is reported, and stores nothing', async () => {
    const report = vi.fn();
    const { seats, store, code } = await table({ save: beforePayment() }, SEATS, { report });
    const [before, action] = [store.read(code), await actionFor(seats.emperor, 'pay')];
    const runaway = new EngineError('Play never came to rest.');
    vi.spyOn(engine, 'apply').mockImplementationOnce(() => {
      throw runaway;
    });

    expect(await seats.emperor.post('actions', { action })).toMatchObject({ code: 'fault' });
    expect(report).toHaveBeenCalledWith(expect.any(String), runaway);
    expect(store.read(code)).toEqual(before);
  });
});

describe('requests that race through two servers', { meta: { claims: ['auto.exactly-once'] } }, () => {
  /** Sends one action twice under each of two ids, and holds the room against the engine's playing it once. */
  async function race(room, other, seat, action) {
    const logged = () => room.store.entries(room.code, 'events').map((text) => JSON.parse(text));
    const [before, once, earlier] = [room.version(), apply(room.state(), seat, action), logged()];
    const clients = [room.seats[seat], room.seats[seat].at(other.url)];
    const requests = ['first', 'second'].flatMap((id) =>
      clients.map((client) => client.post('actions', { request: `${id}-${before}`, action })),
    );
    const outcomes = (await Promise.all(requests)).map((reply) => reply.code ?? 'ok');
    expect(outcomes.sort()).toEqual(['ok', 'ok', 'refused', 'refused']);
    expect([room.version(), room.state(), logged()]).toEqual([before + 1, once.state, [...earlier, ...once.events]]);
  }

  async function twoServers(save, seats) {
    const room = await table({ save }, seats);
    return [room, await hosted({ database: room.database, limits: NO_LIMITS })];
  }

  test("pay once, and draw Harkonnen's extra card once", async () => {
    const position = { seats: ['harkonnen', 'guild'], phase: 'bidding', rulings: { 'confirm-payment': 'always' } };
    const save = savedAfter(position, [{ harkonnen: { bid: 3 } }, { guild: 'pass' }]);
    const [room, other] = await twoServers(save, position.seats);
    await race(room, other, 'harkonnen', await actionFor(room.seats.harkonnen, 'pay'));
    await race(room, other, 'guild', await actionFor(room.seats.guild, 'pass'));
    expect(room.state().own.harkonnen).toMatchObject({ spice: 7, hand: [expect.any(String), expect.any(String)] });
  });

  test('grant the Duke once', { meta: { claims: ['auto.exactly-once', 'duke.exactly-once'] } }, async () => {
    const position = {
      seats: ['emperor', 'ecaz'],
      phase: 'shipment',
      packs: { ambassadors: { placed: { carthag: 'ecaz' } } },
    };
    const save = savedAfter(position, [{ emperor: { ship: { to: 'carthag', forces: 2 } }, hold: true }]);
    const [room, other] = await twoServers(save, position.seats);
    const grant = { ...(await actionFor(room.seats.ecaz, 'ambassador')), answers: { effect: 'duke', for: 'ecaz' } };
    await race(room, other, 'ecaz', grant);
    expect(room.state().own.ecaz.leaders.filter((leader) => leader === 'duke-vidal')).toHaveLength(1);
  });

  test("take a battle's losses once", async () => {
    const plans = [
      { guild: { plan: { leader: 'guild-rep', dial: 0 } } },
      { emperor: { plan: { leader: 'caid', dial: 2 } } },
    ];
    const [room, other] = await twoServers(savedAfter(BATTLE, [...plans, { hold: true }]), SEATS);
    while (room.state().table.phase === 'battle') {
      const [seat] = engine.awaiting(room.state());
      await race(room, other, seat, await actionFor(room.seats[seat], 'pass'));
    }
    expect(room.state().table.players.emperor.tanks).toMatchObject({ normal: 2 });
  });
});

describe('nothing is written', { meta: { claims: ['auto.reads-never-write'] } }, () => {
  test('by reading, listening, reconnecting or restarting', async () => {
    const { seats, store, code, url, database, close } = await table({ save: beforeThePeek() }, ['atreides', 'guild']);
    store.changedElsewhere();
    for (const client of [seats.atreides, seats.guild, new RoomClient(url, code), seats.guild]) {
      const { cursor } = await client.snapshot();
      (await overhear(client)).hangUp();
      await (await fetch(`${url}/api/rooms/${code}/events?after=${cursor}`)).body.cancel();
    }
    expect(store.changedElsewhere()).toBe(false);

    const stored = store.read(code);
    await close();
    // Closing folds the write-ahead log into the file, which SQLite counts as a change.
    store.changedElsewhere();
    expect(store.read(code)).toEqual(stored);
    const back = seats.guild.at((await hosted({ database })).url);
    await overhear(back);
    expect(store.changedElsewhere()).toBe(false);
    accepted(await back.post('talk', { text: 'Only a write shows.' }));
    expect(store.changedElsewhere()).toBe(true);
  });

  test("by ten minutes of the server's timers, with one player present and the awaited one gone", async () => {
    fakeTimers('setInterval', 'clearInterval', 'Date');
    const { seats, version } = await table({ save: beforeThePeek() }, ['atreides', 'guild']);
    const { sent } = await overhear(seats.atreides);
    const [before, told] = [version(), sent.length];
    vi.advanceTimersByTime(600_000);
    await until(seats.atreides, () => sent.length > told);
    expect(await questionFor(seats.atreides)).toMatchObject({ claim: 'karama.cancel', awaiting: ['guild'] });
    expect(version()).toBe(before);
    vi.useRealTimers();
  });

  test('to an older save until a member writes, which upgrades it and settles its choiceless prompt once', async () => {
    const room = await table({ save: beforePayment({ modules: ['sandtrout'] }) }, SEATS);
    const { seats, store, code, state } = room;
    // As an earlier engine left it: without a slice, and asking about a payment that can be made in only one way.
    const older = JSON.parse(room.record().save);
    const slices = Object.keys(older.state.table.packs);
    older.state.table.packs = {};
    older.state.ruleset.rulings['confirm-payment'] = 'when-needed';
    store.commit(code, room.version(), { text: JSON.stringify({ ...room.record(), save: JSON.stringify(older) }) });
    const stored = store.read(code);

    expect(await questionFor(seats.guild)).toMatchObject({ claim: 'bidding.raise' });
    await overhear(seats.emperor);
    const stranger = new RoomClient(room.url, code);
    expect(await stranger.post('talk', { text: 'Hello.' })).toMatchObject({ code: 'not-a-member' });
    expect(store.read(code)).toEqual(stored);

    for (let write = 0; write < 2; write++) accepted(await seats.guild.post('orders', { orders: NO_ORDERS }));
    expect(slices).not.toEqual([]);
    expect(Object.keys(state().table.packs)).toEqual(slices);
    expect(state().own.emperor).toMatchObject({ spice: 7, hand: [expect.any(String)] });
    const { events } = await seats.guild.snapshot();
    expect(events.filter(({ claim }) => claim === 'bidding.win')).toHaveLength(1);
  });
});
