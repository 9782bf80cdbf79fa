import { describe, expect, test, vi } from 'vitest';
import { NO_ORDERS, offeredOrders } from '../../../engine/index.ts';
import { accepted, RoomClient } from '../../../tools/bench/rooms/client.ts';
import { hosted } from '../hosted.ts';
import { act, beforeThePeek, fakeTimers, overhear, questionFor, savedAfter, table, until } from './table.ts';

const CARDS = ['karama', 'baliset'];

describe('an auction', { meta: { claims: ['auto.auction-payment'] } }, () => {
  const ruleset = { factions: ['emperor', 'guild'], rulings: { 'confirm-payment': 'when-needed' } };

  test('is confirmed by every winner in a new game of two people, but not of one', async () => {
    const two = await table({ ruleset }, ['emperor', 'guild']);
    expect(two.state().ruleset.rulings['confirm-payment']).toBe('always');
    const one = await table({ ruleset, bots: { guild: 'easy' } }, ['emperor']);
    expect(one.state().ruleset.rulings['confirm-payment']).toBe('when-needed');
  });

  test.for(CARDS)('in a staged room of two people waits for a winner who holds a %s', async (card) => {
    const save = savedAfter({ seats: ruleset.factions, phase: 'bidding', emperor: { hand: [card] } }, [
      { emperor: { bid: 3 } },
    ]);
    const { seats } = await table({ save }, ruleset.factions);
    await act(seats.guild, 'pass');
    expect(await questionFor(seats.guild)).toMatchObject({ claim: 'auto.auction-payment', awaiting: ['emperor'] });
  });
});

test(
  'a lobby waits until each seat is filled and each person is ready',
  { meta: { claims: ['auto.real-choices'] } },
  async () => {
    const { url } = await hosted();
    const host = new RoomClient(url);
    await host.create({ name: 'Leto', seat: 'atreides', ruleset: { factions: ['atreides', 'guild', 'fremen'] } });
    const guest = new RoomClient(url, host.code);
    const after = async (client, command) => {
      accepted(await client.post('seats', command));
      return (await client.snapshot()).room.status;
    };
    const ready = { type: 'ready', ready: true };

    expect(await after(host, { type: 'add-bot', seat: 'fremen', level: 'easy' })).toBe('lobby');
    expect(await after(host, ready)).toBe('lobby');
    await guest.sit('guild');
    expect(await after(host, ready)).toBe('lobby');
    expect(await after(host, { type: 'ready', ready: false })).toBe('lobby');
    expect(await after(guest, ready)).toBe('lobby');
    expect((await guest.snapshot()).view).toBeNull();
    expect(await after(host, ready)).toBe('playing');
  },
);

describe('whether or not it holds a Karama', { meta: { claims: ['auto.hand-independent'] } }, () => {
  test.for(CARDS)('a person (%s) is awaited until their own standing order passes', async (card) => {
    const { seats } = await table({ save: beforeThePeek([card]) }, ['atreides', 'guild']);
    const afterOrders = async (orders) => {
      accepted(await seats.guild.post('orders', { orders: { ...NO_ORDERS, ...orders } }));
      return questionFor(seats.atreides);
    };
    const window = { claim: 'karama.cancel', awaiting: ['guild'] };
    expect(await afterOrders({})).toMatchObject(window);
    expect(await afterOrders({ topics: [{ id: 'storm.card-window', label: 'The storm' }] })).toMatchObject(window);
    expect(await afterOrders({ everyTopic: true })).toMatchObject({ claim: 'bidding.raise' });
  });

  test.for(CARDS)('a bot (%s) answers when the same pause is over, and no sooner', async (card) => {
    fakeTimers();
    const game = { save: beforeThePeek([card]), bots: { guild: 'hard' } };
    const { seats, version } = await table(game, ['atreides'], { botPauseMs: 300 });
    const started = version();
    vi.advanceTimersByTime(299);
    for (let look = 0; look < 5; look++) expect((await questionFor(seats.atreides)).awaiting).toEqual(['guild']);
    vi.advanceTimersByTime(1);
    await until(seats.atreides, () => version() > started);
    expect((await questionFor(seats.atreides)).awaiting).toEqual(['atreides']);
    vi.useRealTimers();
  });
});

test(
  "a power's owner who has hung up does not hold up its window",
  { meta: { claims: ['auto.exactly-once'] } },
  async () => {
    const { seats } = await table({ save: beforeThePeek() }, ['atreides', 'guild']);
    (await overhear(seats.atreides)).hangUp();
    await until(seats.guild, ({ room }) => room.members.every(({ present }) => !present));

    await act(seats.guild, 'pass');
    expect(await questionFor(seats.guild)).toMatchObject({ claim: 'bidding.raise' });
    const { events } = await seats.atreides.snapshot();
    expect(events.filter(({ audience }) => audience !== null)).toMatchObject([
      { kind: 'attempt', audience: ['atreides'] },
    ]);
  },
);

describe('orders given in the lobby', { meta: { claims: ['auto.standing-orders.free'] } }, () => {
  const orders = offeredOrders('people');
  const lobby = async (spice) => {
    const { url } = await hosted();
    const host = new RoomClient(url);
    const save = savedAfter({ seats: ['emperor', 'guild'], phase: 'charity', emperor: { spice } }, [
      { hold: true, expect: { phase: 'charity' } },
    ]);
    await host.create({ name: 'Leto', seat: 'guild', save });
    accepted(await host.post('orders', { orders }));
    accepted(await host.post('seats', { type: 'sit', seat: 'emperor' }));
    const guest = new RoomClient(url, host.code);
    await guest.sit('guild');
    return { host, guest };
  };

  test('go with their player to another seat, and are not left for the next', async () => {
    const { host, guest } = await lobby(0);
    expect([(await host.snapshot()).orders, (await guest.snapshot()).orders]).toEqual([orders, NO_ORDERS]);
  });

  test.for([0, 9])('are followed as the game starts, with %i spice', async (spice) => {
    const { host, guest } = await lobby(spice);
    for (const client of [host, guest]) accepted(await client.post('seats', { type: 'ready', ready: true }));
    expect(await questionFor(guest)).toMatchObject({ kind: 'charity', awaiting: ['guild'] });
    expect((await host.snapshot()).view.own.spice).toBe(Math.max(2, spice));
  });
});
