import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../../tools/server/protocol.ts';
import { actOn, guestOf, hostRoom, stagedGame, startServer, storeFile, until } from './harness.ts';

const MINUTE = 60_000;
const AUCTION = { seats: ['harkonnen', 'guild', 'emperor'], phase: 'bidding', harkonnen: { spice: 9 } };
/** The Atreides are about to look at the card, and the others may cancel that. */
const peek = (hand = ['baliset']) => ({ seats: ['atreides', 'guild', 'emperor'], phase: 'bidding', guild: { hand } });

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
});

async function timed(position, seconds = 60, file = ':memory:') {
  let time = 0;
  const start = () => startServer({ file, now: () => time, botPauseMs: 1e6 });
  const people = await stagedGame(start(), position, seconds);
  const [host] = people;
  /** Lets the server look at its clocks at that time, and gives the room once any write has landed. */
  const at = async (then) => {
    time = then;
    vi.advanceTimersByTime(1000);
    // A room's changes take turns, so this one comes back after the clock's.
    await host.send('seats', { type: 'stand' });
    expect(host.server.reports).toEqual([]);
    return host.look();
  };
  const restartAt = (then) => {
    host.server.close();
    time = then;
    const server = start();
    for (const person of people) person.server = server;
  };
  return { people, host, at, restartAt };
}
const bots = ({ room }) => room.seats.filter(({ bot }) => bot).map(({ seat }) => seat);

test('only the host sets the clock, in the lobby, and the others must be ready again', async () => {
  const host = await hostRoom(startServer(), { seat: 'atreides' });
  const guest = await guestOf(host, 'Guest', 'emperor');
  await guest.must('seats', { type: 'ready', ready: true });
  expect(await guest.send('seats', { type: 'set-clock', seconds: 60 })).toMatchObject({ code: 'forbidden' });
  expect(await host.send('seats', { type: 'set-clock', seconds: 1 })).toMatchObject({ code: 'bad-request' });
  await host.must('seats', { type: 'set-clock', seconds: 60 });
  expect((await guest.look()).room).toMatchObject({
    clock: { seconds: 60 },
    members: [{ note: null }, { ready: false, note: expect.stringContaining('changed the clock') }],
  });
  const playing = (await timed(AUCTION)).host;
  expect(await playing.send('seats', { type: 'set-clock', seconds: 30 })).toMatchObject({ code: 'conflict' });
});

test('without a clock, time changes nothing', async () => {
  const { host, at } = await timed(peek(), 0);
  const before = await host.look();
  const after = await at(1000 * MINUTE);
  expect([after.cursor, bots(after)]).toEqual([before.cursor, []]);
  expect(after.waits).toMatchObject([{ overdueAt: LIMITS.patienceMs, timeUpAt: null }, { timeUpAt: null }]);
});

test('a routine window is passed when time is up, and the table learns the same whatever is held', async () => {
  const seen = [];
  for (const card of ['karama', 'baliset']) {
    const { people, at } = await timed(peek([card]));
    expect((await at(MINUTE - 1)).view.question.claim).toBe('karama.cancel');
    await at(MINUTE);
    const { view, waits, talk, events, room } = await people[2].look();
    expect([view.question.claim, bots({ room })]).toEqual(['bidding.raise', []]);
    expect(waits).toMatchObject([{ timeUpAt: 2 * MINUTE }]);
    expect(talk[0].text).toMatch(/^Time ran out for guild, who passes/);
    seen.push({ view, waits, talk, events });
  }
  expect(seen[0]).toEqual(seen[1]);
});

test('any other question gets a stand-in, and the seat comes back with the whole time', async () => {
  const { host, at } = await timed(AUCTION);
  expect(bots(await at(MINUTE - 1))).toEqual([]);
  expect(bots(await at(MINUTE))).toEqual(['harkonnen']);
  await host.must('seats', { type: 'resume' });
  expect((await host.look()).waits).toMatchObject([{ member: host.id, timeUpAt: 2 * MINUTE }]);
});

test('an answer just in time stands, and the next person has the whole time', async () => {
  const { host, people, at } = await timed(AUCTION);
  await at(MINUTE - 1);
  await actOn(host, 'bid', { spice: 1 });
  const seen = await at(MINUTE);
  expect([bots(seen), seen.talk]).toEqual([[], []]);
  expect(seen.waits).toMatchObject([{ member: people[1].id, timeUpAt: 2 * MINUTE - 1 }]);
});

test('the last person in play is never replaced', async () => {
  const { host, people, at } = await timed(AUCTION);
  for (const [index, seat] of AUCTION.seats.entries())
    if (index > 0) await people[index].must('seats', { type: 'stand-in', seat, level: 'easy' });
  expect(bots(await at(100 * MINUTE))).toEqual(['guild', 'emperor']);
  await people[1].must('seats', { type: 'resume' });
  expect((await host.look()).waits).toMatchObject([{ timeUpAt: 101 * MINUTE }]);
});

test('the host can pause it', async () => {
  const { host, people, at } = await timed(AUCTION);
  expect(await people[1].send('seats', { type: 'pause-clock', paused: true })).toMatchObject({ code: 'forbidden' });
  await host.must('seats', { type: 'pause-clock', paused: true });
  expect(bots(await at(10 * MINUTE))).toEqual([]);
  await host.must('seats', { type: 'pause-clock', paused: false });
  expect(bots(await at(11 * MINUTE - 1))).toEqual([]);
  expect(bots(await at(11 * MINUTE))).toEqual(['harkonnen']);
});

test('nobody is overdue within the time that it allows', async () => {
  const { people, at } = await timed(AUCTION, 600);
  await at(10 * MINUTE - 1);
  const standIn = { type: 'stand-in', seat: 'harkonnen', level: 'easy' };
  await people[0].listen();
  expect(await people[1].send('seats', standIn)).toMatchObject({ ok: false });
});

test.for([
  ['a short one leaves it as it was', 5000, MINUTE],
  ['a long one leaves time to reconnect', 60 * MINUTE, 60 * MINUTE + LIMITS.restartGraceMs],
])('it runs on after a restart: %s', async ([, back, timeUpAt]) => {
  const { at, restartAt } = await timed(AUCTION, 60, storeFile());
  restartAt(back);
  expect((await at(timeUpAt - 1)).waits).toMatchObject([{ timeUpAt }]);
  expect(bots(await at(timeUpAt))).toEqual(['harkonnen']);
});

test('the others are told when somebody who has left will count as gone', async () => {
  const { host, people, at } = await timed(AUCTION, 0);
  const stream = await people[1].listen();
  await at(7000);
  await stream.close();
  await until(async () => expect((await host.look()).room.members[1].goneAt).toBe(7000 + LIMITS.absenceMs));
  const before = await at(9000);
  await people[1].must('talk', { text: 'In private', to: [people[2].id] });
  expect(await host.look()).toEqual(before);
});
