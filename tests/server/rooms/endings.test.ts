import { expect, test } from 'vitest';
import { guestOf, hostRoom, Person, playUntil, stagedGame, startGame, startServer, until } from './harness.ts';

const LAST_TURN = { seats: ['guild', 'harkonnen', 'emperor'], turn: 10, phase: 'revival' };

async function finished() {
  const people = await stagedGame(startServer(), LAST_TURN, 120);
  expect(await people[0].post('rematch', {})).toMatchObject({ code: 'conflict' });
  await playUntil(people, ({ room }) => room.status === 'over');
  return people;
}

/** The same browser at the rematch's address, where it has only the cookie that following gave it. */
async function follow(person) {
  const response = await person.fetch('follow', { method: 'POST' });
  const next = new Person(person.server, (await response.json()).code);
  next.setCookie = response.headers.get('set-cookie') ?? '';
  [next.cookie] = next.setCookie.split(';');
  return next;
}

test('however many ask for a rematch at once, there is one, with the same table and people', async () => {
  const people = await finished();
  const [host, second] = people;
  const old = await host.look();
  const replies = await Promise.all([second, second, host].map((person) => person.post('rematch', {})));
  const [{ code }] = replies;
  expect(replies).toEqual(Array(3).fill({ ok: true, code }));
  expect(host.server.store.count()).toBe(2);
  expect(await host.look()).toMatchObject({ room: { rematch: code }, talk: [{ text: 'harkonnen opened a rematch.' }] });

  const again = await Promise.all(people.map(follow));
  for (const [index, person] of again.entries()) {
    expect(person.setCookie).toContain(`Path=/api/rooms/${code};`);
    const { seats, ruleset, clock } = old.room;
    expect(await person.look()).toMatchObject({
      room: {
        status: 'lobby',
        staged: false,
        you: people[index].id,
        host: second.id,
        previous: host.code,
        seats,
        ruleset,
        clock,
      },
      talk: [],
    });
    await person.must('seats', { type: 'ready', ready: true });
  }
  expect((await again[0].look()).view.table).toMatchObject({ phase: 'setup', outcome: null });
  const { stored } = host.server;
  expect(stored(code).state.random).not.toEqual(stored(host.code).state.random);
});

test('a watcher follows a rematch but opens none, and a latecomer gets nobody else’s place', async () => {
  const [host] = await finished();
  const watcher = await guestOf(host, 'Watcher');
  expect(await watcher.post('rematch', {})).toMatchObject({ code: 'forbidden' });
  expect(await watcher.post('follow', {})).toMatchObject({ code: 'conflict' });
  await host.post('rematch', {});
  expect((await (await follow(watcher)).look()).room.you).toBe(watcher.id);
  const [late, other] = [await guestOf(host, 'Late'), await guestOf(await follow(host), 'Other')];
  expect(late.id).toBe(other.id);
  expect((await (await follow(late)).look()).room.you).toBeNull();
});

test('a new device follows too, unless the rematch has signed it out', async () => {
  const [host] = await finished();
  await host.post('rematch', {});
  const phone = new Person(host.server, host.code);
  await phone.post('recover', { recovery: host.recovery });
  expect((await (await follow(phone)).look()).room.you).toBe(host.id);
  await (await follow(host)).post('recovery', { signOutOthers: true });
  expect((await (await follow(phone)).look()).room.you).toBeNull();
  expect((await (await follow(host)).look()).room.you).toBe(host.id);
});

test('a rematch that was closed can be opened again', async () => {
  const [host, second] = await finished();
  await host.post('rematch', {});
  expect(await (await follow(host)).post('close', {})).toEqual({ ok: true });
  expect(await second.post('follow', {})).toMatchObject({ message: 'The rematch has been closed.' });
  await second.post('rematch', {});
  expect((await (await follow(host)).look()).room).toMatchObject({ you: host.id, host: second.id });
});

test('the host closes a lobby, and its pages are told; nobody closes a game', async () => {
  const server = startServer();
  const host = await hostRoom(server);
  const guest = await guestOf(host, 'Guest');
  const { heard } = await guest.listen();
  expect(await guest.post('close', {})).toMatchObject({ code: 'forbidden' });
  expect(await host.post('close', {})).toEqual({ ok: true });
  await until(() => expect(heard.at(-1)).toMatchObject({ event: 'failure', data: { code: 'no-room' } }));
  expect(server.store.count()).toBe(0);
  const [playing] = await startGame(server, 3);
  expect(await playing.post('close', {})).toMatchObject({ code: 'conflict' });
});

test('whoever loses a seat in the lobby is told why, until they sit again', async () => {
  const host = await hostRoom(startServer());
  const guest = await guestOf(host, 'Guest', 'emperor');
  await host.must('seats', { type: 'clear', seat: 'emperor' });
  const { room, talk } = await guest.look();
  expect(room.members[1].note).toBe('Host, the host, freed your seat (Emperor), so you are watching.');
  expect(talk).toMatchObject([{ text: 'Host freed the seat of Guest (Emperor).' }]);
  await guest.must('seats', { type: 'sit', seat: 'atreides' });
  expect((await guest.look()).room.members[1].note).toBeNull();
});
