import { expect, onTestFinished, test, vi } from 'vitest';
import { NO_ORDERS } from '../../../engine/index.ts';
import { LIMITS } from '../../../tools/server/protocol.ts';
import {
  actOn,
  FACTIONS,
  guestOf,
  hostRoom,
  Person,
  rewrite,
  stagedGame,
  startServer,
  storeFile,
  until,
} from './harness.ts';

const { patienceMs } = LIMITS;
/** The Harkonnen, who are not the host, open the bidding. */
const AUCTION = {
  seats: ['guild', 'harkonnen', 'emperor'],
  phase: 'bidding',
  harkonnen: { ally: 'emperor', spice: 9, hand: ['truthtrance'] },
};
const standIn = (seat) => ({ type: 'stand-in', seat, level: 'easy' });
const overdue = async (person) => (await person.look()).room.members.filter((one) => one.overdue).map(({ id }) => id);

async function auction(file = ':memory:') {
  const clock = { time: 0 };
  const start = () => startServer({ file, now: () => clock.time, botPauseMs: 1e6 });
  const people = await stagedGame(start(), AUCTION);
  while (String((await people[0].look()).view.question.awaiting) !== 'harkonnen') {
    const [seat] = (await people[0].look()).view.question.awaiting;
    await actOn(people[AUCTION.seats.indexOf(seat)], 'pass');
  }
  const streams = await Promise.all(people.map((person) => person.listen()));
  return { clock, start, people, streams };
}

test('any player may replace one who is awaited for too long, though everybody is connected', async () => {
  const { clock, people } = await auction();
  const [host, idle, third] = people;
  const watcher = await guestOf(host, 'Watcher');
  clock.time = patienceMs - 1;
  expect(await host.send('seats', standIn('harkonnen'))).toMatchObject({ code: 'conflict' });
  clock.time++;
  expect(await overdue(watcher)).toEqual([idle.id]);
  expect(await watcher.send('seats', standIn('harkonnen'))).toMatchObject({ code: 'forbidden' });
  expect(await host.send('seats', standIn('emperor'))).toMatchObject({ code: 'conflict' });
  await third.must('seats', standIn('harkonnen'));
});

test('an answer starts the next wait afresh', async () => {
  const { clock, people } = await auction();
  clock.time = patienceMs;
  await actOn(people[1], 'bid', { spice: 1 });
  await actOn(people[2], 'bid', { spice: 2 });
  await actOn(people[0], 'pass');
  clock.time += patienceMs - 1;
  expect(await overdue(people[0])).toEqual([]);
  clock.time++;
  expect(await overdue(people[0])).toEqual([people[1].id]);
});

test('talk, orders, free actions and a stand-in of their own gain a player no time', async () => {
  const { clock, people } = await auction();
  const [host, idle] = people;
  clock.time = patienceMs - 1;
  await idle.must('talk', { text: 'One moment' });
  await idle.must('orders', { orders: NO_ORDERS });
  await idle.must('seats', standIn('harkonnen'));
  await idle.must('seats', { type: 'resume' });
  const before = await host.look();
  await actOn(idle, 'confer', { text: 'Shall I?' });
  expect(await host.look()).toEqual(before);
  clock.time++;
  expect(await overdue(host)).toEqual([idle.id]);
});

test('an interruption pauses a wait, and does not restart it', async () => {
  const { clock, people } = await auction();
  const [host, idle] = people;
  clock.time = patienceMs - 10;
  await actOn(idle, 'truthtrance', { target: 'guild', topic: 'holds', value: 'shield' });
  clock.time += patienceMs - 1;
  for (let seen = await host.look(); seen.view.question.claim !== 'bidding.raise'; seen = await host.look()) {
    expect(await overdue(host)).toEqual([]);
    const person = people[AUCTION.seats.indexOf(seen.view.question.awaiting[0])];
    await person.must('actions', { action: await person.nextAction() });
  }
  clock.time += 9;
  expect(await overdue(host)).toEqual([]);
  clock.time++;
  expect(await overdue(host)).toEqual([idle.id]);
});

test('a wait outlasts a restart, and one that format 1 did not time counts from the restart', async () => {
  const { clock, start, people } = await auction(storeFile());
  const [host, idle] = people;
  clock.time = patienceMs - 1;
  host.server.close();
  host.server = start();
  clock.time++;
  expect(await overdue(host)).toEqual([idle.id]);

  await rewrite(host, (record) => record.places.forEach((place) => delete place.wait));
  expect(await overdue(host)).toEqual([]);
  clock.time += patienceMs;
  await host.must('seats', standIn('harkonnen'));
});

test('open pages are told that somebody is overdue, with no request', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { clock, streams } = await auction();
  await new Promise(setImmediate);
  clock.time = patienceMs;
  vi.advanceTimersByTime(5000);
  await until(() => expect(streams[0].heard.at(-1).data.room.members[1].overdue).toBe(true));
});

test('a lobby is taken over from a connected host once a guest has been ready for too long', async () => {
  let time = 0;
  const host = await hostRoom(startServer({ now: () => time, botPauseMs: 1e6 }), { seat: FACTIONS[0] });
  await host.listen();
  time += 10 * patienceMs;
  const guest = await guestOf(host, 'Guest', FACTIONS[1]);
  const takeOver = { type: 'make-host', member: guest.id };
  await guest.must('seats', { type: 'ready', ready: true });
  time += patienceMs - 1;
  await host.must('talk', { text: 'Soon' });
  expect(await guest.send('seats', takeOver)).toMatchObject({ code: 'forbidden' });
  time++;
  await guest.must('seats', takeOver);
  await guest.must('seats', { type: 'clear', seat: FACTIONS[0] });
  for (const seat of [FACTIONS[0], FACTIONS[2]]) await guest.must('seats', { type: 'add-bot', seat, level: 'easy' });
  expect((await guest.look()).room.status).toBe('playing');
});

test('a connected host whose seat a bot plays can be succeeded', async () => {
  const [host, , third] = (await auction()).people;
  const takeOver = { type: 'make-host', member: third.id };
  expect(await third.send('seats', takeOver)).toMatchObject({ code: 'forbidden' });
  await host.must('seats', standIn('guild'));
  await third.must('seats', takeOver);
});

test('a page that has been signed out is not present, and one that asks for news is, for a while', async () => {
  const { clock, people } = await auction();
  const [host, guest] = people;
  const present = async () => (await host.look()).room.members[1].present;
  const phone = new Person(host.server, host.code);
  await phone.post('recover', { recovery: guest.recovery });
  await phone.post('recovery', { signOutOthers: true });
  await until(async () => expect(await present()).toBe(false));
  const { snapshot } = await (await phone.fetch('news')).json();
  expect(await (await phone.fetch(`news?after=${snapshot.cursor}`)).json()).toMatchObject({ update: { events: [] } });
  expect(await present()).toBe(true);
  clock.time += LIMITS.absenceMs;
  expect(await present()).toBe(false);
});
