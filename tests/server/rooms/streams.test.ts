import { expect, onTestFinished, test, vi } from 'vitest';
import { NO_ORDERS, view } from '../../../engine/index.ts';
import { LIMITS } from '../../../tools/server/protocol.ts';
import { firstTurnIsOver, guestOf, hostRoom, Person, playUntil, startGame, startServer, until } from './harness.ts';

const numbers = (entries: { number: number }[]) => entries.map(({ number }) => number);
const counting = (entries: unknown[]) => entries.map((_, index) => index + 1);

test('through a turn, each stream adds up to its own view and events, and to nothing more', async () => {
  const server = startServer();
  const people = await startGame(server, 3);
  const { code } = people[0];
  const viewers = [...people, new Person(server, code)];
  const streams = await Promise.all(viewers.map((viewer) => viewer.listen()));
  await playUntil(people, firstTurnIsOver);
  const state = server.stored(code).state!;
  const logged = server.store.entries(code, 'events').map((text) => JSON.parse(text));
  expect(logged.filter(({ audience }) => audience).length).toBeGreaterThan(3);
  for (const [index, seat] of ['atreides', 'harkonnen', 'emperor', null].entries()) {
    const { heard, all } = streams[index];
    const summed = () => Object.assign({}, ...heard.map(({ data }) => data), { events: all('events') });
    await until(async () => expect(summed()).toEqual(await viewers[index].look()));
    expect(summed().view).toEqual(view(state, seat));
    expect(all('events')).toMatchObject(logged.filter(({ audience }) => !audience || audience.includes(seat)));
    expect(numbers(all('events'))).toEqual(counting(all('events')));
    expect(heard.map(({ raw }) => raw).join()).not.toMatch(new RegExp(`treacheryDeck|tokens|${state.random.key[0]}`));
  }
});

test('private talk, deals and orders send an outsider nothing, and leave no gap', async () => {
  const [first, second, outsider] = await startGame(startServer(), 3);
  const insider = await second.listen();
  const stream = await outsider.listen();
  const before = await outsider.look();
  await first.must('talk', { text: 'In private', to: [second.id] });
  await first.must('deals', { type: 'propose', to: ['harkonnen'], terms: 'Peace', private: true });
  await first.must('orders', { orders: { ...NO_ORDERS, everyTopic: true } });
  await until(() => expect(insider.heard.some(({ data }) => data.deals?.length)).toBe(true));
  expect(await outsider.look()).toEqual(before);
  await first.must('talk', { text: '<b>Aloud</b>' });
  await until(() => expect(stream.all('talk')).toMatchObject([{ number: 1, text: '<b>Aloud</b>' }]));
  expect(stream.heard.map(({ event }) => event)).toEqual(['snapshot', 'update']);
  expect(Object.keys(stream.heard[1].data)).toEqual(['cursor', 'events', 'talk']);
  await until(() => expect(numbers(insider.all('talk'))).toEqual([1, 2]));
});

test('a reconnect resumes without loss or replay, and writes nothing', async () => {
  const server = startServer();
  const people = await startGame(server, 3);
  await people[1].must('talk', { text: 'Before' });
  const first = await people[0].listen();
  await first.close();
  await people[1].must('talk', { text: 'After', to: [people[0].id] });
  await playUntil(people, ({ view }) => view!.table.phase === 'bidding');
  const version = server.store.version(people[0].code);
  const second = await people[0].listen(first.heard.at(-1)!.data.cursor);
  const whole = await people[0].look();
  expect(second.heard[0]).toMatchObject({ event: 'update', data: { view: whole.view } });
  expect([...first.all('events'), ...second.all('events')]).toEqual(whole.events);
  expect(second.all('talk')).toMatchObject([{ number: 2, text: 'After' }]);
  for (const cursor of ['nonsense', '1.atreides.99999.0', (await people[1].look()).cursor])
    expect((await people[0].listen(cursor)).heard[0]).toMatchObject({
      event: 'snapshot',
      data: { events: whole.events },
    });
  expect(server.store.version(people[0].code)).toBe(version);
});

test("the start of the game brings a snapshot with the seat's first secrets", async () => {
  const bots = { harkonnen: 'easy', emperor: 'easy' };
  const host = await hostRoom(startServer({ botPauseMs: 1e6 }), { seat: 'atreides', bots });
  const { heard } = await host.listen();
  await host.must('seats', { type: 'ready', ready: true });
  await until(() => expect(heard.map(({ event }) => event)).toEqual(['snapshot', 'snapshot']));
  expect(heard[1].data.events).toContainEqual(expect.objectContaining({ audience: ['atreides'] }));
});

test('a reader that falls behind is sent nothing more until it reads, and then loses nothing', async () => {
  const host = await hostRoom(startServer());
  const reader = (await host.fetch('events')).body!.getReader();
  for (let sent = 1; sent <= 200; sent++) {
    await host.must('talk', { text: 'x'.repeat(LIMITS.message) });
    await new Promise(setImmediate);
  }
  const updates: { number: number }[][] = [];
  while (updates.flat().length < 200)
    updates.push(JSON.parse(/^data: (.*)$/m.exec(Buffer.from((await reader.read()).value!).toString())![1]).talk);
  expect(numbers(updates.flat())).toEqual(counting(updates.flat()));
  expect(updates.length).toBeLessThan(150);
});

test('presence follows streams, which beat, and a HEAD opens none', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const host = await hostRoom(startServer());
  const guest = await guestOf(host, 'Guest');
  const present = async () => (await host.look()).room.members[1].present;
  await guest.fetch('events', { method: 'HEAD' });
  expect(await present()).toBe(false);
  const stream = await guest.listen();
  expect(await present()).toBe(true);
  vi.advanceTimersByTime(LIMITS.heartbeatMs);
  await until(() => expect(stream.heard.at(-1)!.event).toBe('heartbeat'));
  await stream.close();
  expect(await present()).toBe(false);
});
