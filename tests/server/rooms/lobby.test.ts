import { expect, test } from 'vitest';
import { engine, save, view } from '../../../engine/index.ts';
import { LIMITS } from '../../../tools/server/protocol.ts';
import { FACTIONS, guestOf, hostRoom, Person, startGame, startServer } from './harness.ts';

const ruleset = { factions: FACTIONS };

test('a token is kept in a cookie scoped to its room, and neither it nor the recovery key is stored', async () => {
  const server = startServer({ secure: true });
  const host = await hostRoom(server);
  expect(host.code).toMatch(/^[2-9A-HJKMNP-TV-Z]{8}$/);
  expect(host.setCookie.split('; ')).toEqual(
    expect.arrayContaining([`Path=/api/rooms/${host.code}`, 'HttpOnly', 'Secure', 'SameSite=Strict']),
  );
  const { text } = server.store.read(host.code)!;
  expect(text).not.toContain(host.cookie.split('=')[1]);
  expect(text).not.toContain(host.recovery);

  const other = await hostRoom(server);
  other.code = host.code;
  expect(await other.send('talk', { text: 'Hello' })).toMatchObject({ code: 'not-a-member' });
});

test('a recovery key signs in more devices, until a newer key replaces it', async () => {
  const [host] = await startGame(startServer(), 3);
  const { recovery } = host;
  const phone = new Person(host.server, host.code);
  await phone.post('recover', { recovery });
  expect((await phone.look()).view!.seat).toBe('atreides');
  expect((await host.look()).view!.seat).toBe('atreides');

  await phone.post('recovery', {});
  expect(await new Person(host.server, host.code).post('recover', { recovery })).toMatchObject({
    code: 'not-a-member',
  });
  for (let device = 2; device <= LIMITS.devices; device++)
    await new Person(host.server, host.code).post('recover', { recovery: phone.recovery });
  expect((await host.look()).view!.seat).toBeNull();
  expect((await phone.look()).view!.seat).toBe('atreides');
});

test.each([
  [{ name: ' \u200b ', ruleset }, /"name".*blank/],
  [{ name: 'x'.repeat(25), ruleset }, /"name".*at most 24/],
  [{ name: 'a\u202Eb', ruleset }, /"name".*control/],
  [{ name: 'A', ruleset: { ...ruleset, seed: 1 } }, /seed/],
  [{ name: 'A' }, /either a "ruleset" or a "save"/],
  [{ name: 'A', ruleset: { factions: ['atreides', 'sardaukar'] } }, /no faction "sardaukar"/],
  [{ name: 'A', ruleset, seat: 'fremen' }, /no seat "fremen"/],
  [{ name: 'A', ruleset, seat: 'emperor', bots: { emperor: 'easy' } }, /sitting there/],
  [{ name: 'A', save: '{}' }, /not a save/],
  [null, /request is not valid/],
])('no room is made from %j', async (body, message) => {
  const server = startServer();
  expect((await new Person(server).post('', body)).message).toMatch(message);
  expect(server.store.count()).toBe(0);
  expect(server.reports).toEqual([]);
});

test('a code is read in either case, and an unknown one is refused', async () => {
  const server = startServer();
  const moved = await new Person(server, 'abcdefgh').fetch('events?after=x');
  expect([moved.status, moved.headers.get('location')]).toEqual([308, '/api/rooms/ABCDEFGH/events?after=x']);
  expect((await new Person(server, 'abcdefgh').fetch('')).status).toBe(308);
  for (const code of ['ABCDEFGH', 'short'])
    expect(await new Person(server, code).look()).toMatchObject({ code: 'no-room' });
});

test('names are distinct, and a full room can still be watched', async () => {
  const host = await hostRoom(startServer());
  const late = new Person(host.server, host.code);
  expect(await late.post('join', { name: 'HOST' })).toMatchObject({ code: 'conflict' });
  for (let guest = 1; guest < LIMITS.members; guest++) await guestOf(host, `Guest ${guest}`);
  expect(await late.post('join', { name: 'Late' })).toMatchObject({ code: 'limit' });
  expect((await late.look()).room.you).toBeNull();
  expect(await host.post('join', { name: 'Again' })).toMatchObject({ member: 1 });
});

test('the game starts once every seat is filled and every seated person is ready', async () => {
  const host = await hostRoom(startServer(), { seat: 'atreides' });
  const guest = await guestOf(host, 'Guest', 'emperor');
  expect(await guest.send('seats', { type: 'sit', seat: 'atreides' })).toMatchObject({ code: 'conflict' });
  expect(await guest.send('seats', { type: 'clear', seat: 'atreides' })).toMatchObject({ code: 'forbidden' });
  await guest.must('seats', { type: 'ready', ready: true });
  await host.must('seats', { type: 'ready', ready: true });
  await guest.must('seats', { type: 'sit', seat: 'harkonnen' });
  await host.must('seats', { type: 'add-bot', seat: 'emperor', level: 'hard' });
  expect(await host.look()).toMatchObject({ room: { status: 'lobby' }, view: null });

  await guest.must('seats', { type: 'ready', ready: true });
  const started = await guest.look();
  expect(started).toMatchObject({ room: { status: 'playing', staged: false }, view: { seat: 'harkonnen' } });
  expect(started.view!.ruleset.rulings['confirm-payment']).toBe('always');
  expect(await guest.send('seats', { type: 'stand' })).toMatchObject({ code: 'conflict' });
});

test("a staged room keeps its position, and loses its maker's knowledge of the decks", async () => {
  const made = engine.createGame({ factions: FACTIONS, seed: 1 });
  if (!made.ok) throw new Error(made.refusal.message);
  const server = startServer({ botPauseMs: 1e6 });
  const bots = { harkonnen: 'easy', emperor: 'easy' };
  const host = await hostRoom(server, { ruleset: undefined, save: save(made.state), seat: 'atreides', bots });
  expect(await host.look()).toMatchObject({ room: { staged: true }, view: null });
  await host.must('seats', { type: 'ready', ready: true });
  expect((await host.look()).view).toEqual(view(made.state, 'atreides'));
  const state = server.stored(host.code).state!;
  expect(state.random.key).not.toEqual(made.state.random.key);
  expect(state.hidden.treacheryDeck).not.toEqual(made.state.hidden.treacheryDeck);
});

test('a bot stands in only for a player who is gone, in sight of all, and until they are back', async () => {
  let time = 0;
  const [host, guest, third] = await startGame(startServer({ now: () => time, botPauseMs: 1e6 }), 3);
  const standIn = { type: 'stand-in', seat: 'harkonnen', level: 'easy' };
  await host.listen();
  const stream = await guest.listen();
  time += LIMITS.absenceMs;
  expect(await host.send('seats', standIn)).toMatchObject({ code: 'conflict' });
  await stream.close();
  expect(await host.send('seats', standIn)).toMatchObject({ code: 'conflict' });
  time += LIMITS.absenceMs;
  expect(await third.send('seats', standIn)).toMatchObject({ code: 'forbidden' });
  await host.must('seats', standIn);
  expect((await third.look()).talk).toMatchObject([{ from: null, text: expect.stringContaining('Host called a bot') }]);

  const watcher = await guestOf(host, 'Watcher');
  const gift = { type: 'give', seat: 'harkonnen', member: watcher.id };
  expect(await host.send('seats', gift)).toMatchObject({ code: 'conflict' });
  expect((await guest.send('actions', { action: { type: 'pass', prompt: '' } })).message).toMatch(/standing in/);
  await guest.must('seats', { type: 'resume' });
  expect((await host.look()).room.seats[1]).toEqual({ seat: 'harkonnen', member: guest.id, bot: null });
});

test('any player may call a stand-in for a host who is gone', async () => {
  let time = 0;
  const [, guest] = await startGame(startServer({ now: () => time, botPauseMs: 1e6 }), 3);
  time += LIMITS.absenceMs;
  await guest.must('seats', { type: 'stand-in', seat: 'atreides', level: 'easy' });
});

test("a latecomer can be given a bot's seat, and winners of auctions then confirm", async () => {
  const [host] = await startGame(startServer({ botPauseMs: 1e6 }), 1);
  expect((await host.look()).view!.ruleset.rulings['confirm-payment']).toBe('when-needed');
  expect(await host.send('seats', { type: 'give', seat: 'emperor', member: 1 })).toMatchObject({ code: 'conflict' });
  const late = await guestOf(host, 'Late');
  await host.must('seats', { type: 'give', seat: 'emperor', member: late.id });
  expect((await late.look()).view).toMatchObject({
    seat: 'emperor',
    ruleset: { rulings: { 'confirm-payment': 'always' } },
  });
});

test('a change of bots asks the others to be ready again', async () => {
  const host = await hostRoom(startServer(), { seat: 'atreides' });
  for (const person of [host, await guestOf(host, 'Guest', 'emperor')])
    await person.must('seats', { type: 'ready', ready: true });
  await host.must('seats', { type: 'add-bot', seat: 'harkonnen', level: 'brutal' });
  expect((await host.look()).room).toMatchObject({ status: 'lobby', members: [{ ready: true }, { ready: false }] });
});

test("a removed member is signed out, and whoever takes the name hears nothing of the other's", async () => {
  const host = await hostRoom(startServer());
  const guest = await guestOf(host, 'Guest', 'emperor');
  await host.must('talk', { text: 'In private', to: [guest.id] });
  expect(await host.send('seats', { type: 'remove', member: guest.id })).toMatchObject({ code: 'conflict' });
  await guest.must('seats', { type: 'stand' });
  await host.must('seats', { type: 'remove', member: guest.id });
  expect((await guest.look()).room.you).toBeNull();
  expect((await (await guestOf(host, 'Guest')).look()).talk).toMatchObject([{ from: null }]);
});

test('a lobby can be taken over once its host has neither listened nor written for a while', async () => {
  let time = 0;
  const host = await hostRoom(startServer({ now: () => time }));
  const guest = await guestOf(host, 'Guest');
  time += LIMITS.absenceMs;
  await host.must('talk', { text: 'Still here' });
  expect(await guest.send('seats', { type: 'make-host', member: guest.id })).toMatchObject({ code: 'forbidden' });
  time += LIMITS.absenceMs;
  await guest.must('seats', { type: 'make-host', member: guest.id });
  expect((await host.look()).room.host).toBe(guest.id);
});

test("asked not to replace, a recovery key leaves somebody else's browser as it is", async () => {
  const host = await hostRoom(startServer());
  const guest = await guestOf(host, 'Guest');
  const request = { recovery: host.recovery, replace: false };
  expect(await host.post('recover', request)).toMatchObject({ member: host.id });
  expect((await guest.post('recover', request)).message).toMatch(/as Guest, and the link is Host's/);
  expect((await guest.look()).room.you).toBe(guest.id);
  expect(await guest.post('recover', { recovery: host.recovery })).toMatchObject({ member: host.id });
});

test('a device that used a leaked link can be signed out', async () => {
  const host = await hostRoom(startServer());
  const other = new Person(host.server, host.code);
  await other.post('recover', { recovery: host.recovery });
  await host.post('recovery', { signOutOthers: true });
  expect([(await host.look()).room.you, (await other.look()).room.you]).toEqual([host.id, null]);
});
