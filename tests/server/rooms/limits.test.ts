import { expect, test } from 'vitest';
import { LIMITS } from '../../../tools/server/protocol.ts';
import { actOn, hostRoom, Person, rewrite, stagedGame, startServer } from './harness.ts';

const ALLIES = { seats: ['harkonnen', 'emperor', 'guild'], phase: 'bidding', harkonnen: { ally: 'emperor' } };
const allies = () => stagedGame(startServer({ botPauseMs: 1e6 }), ALLIES);
const setCounts = (host, counts) => rewrite(host, ({ members }) => Object.assign(members[0], counts));

async function tryOffer(person, type, answers) {
  const prompt = (await person.look()).view.prompts.find((each) => each.type === type).id;
  return person.send('actions', { action: { type, prompt, answers } });
}

test('conferring counts as talk, and a player who may say no more still plays and runs the room', async () => {
  const [host, guest] = await allies();
  await setCounts(host, { messages: LIMITS.messagesPerMember - 1 });
  await actOn(host, 'confer', { text: 'My last word' });
  expect(await tryOffer(host, 'confer', { text: 'More' })).toMatchObject({ code: 'limit' });
  expect(await host.send('talk', { text: 'More' })).toMatchObject({ code: 'limit' });
  await actOn(host, 'pass');
  await host.must('seats', { type: 'stand-in', seat: 'harkonnen', level: 'easy' });
  await host.must('seats', { type: 'make-host', member: guest.id });
  expect((await guest.look()).talk).toHaveLength(2);
});

test('past the limit on announcements, the room is run without them', async () => {
  const [host] = await allies();
  await setCounts(host, { announcements: LIMITS.announcementsPerMember - 1 });
  await host.must('seats', { type: 'stand-in', seat: 'harkonnen', level: 'easy' });
  await host.must('seats', { type: 'resume' });
  expect(await host.look()).toMatchObject({ talk: { length: 1 }, room: { seats: [{ bot: null }, {}, {}] } });
});

test('a free action runs out, and an answer never does', async () => {
  const [host] = await allies();
  const { turn, phase } = (await host.look()).view.table;
  const counts = { aid: LIMITS.freeActions - 1, pass: LIMITS.freeActions };
  await rewrite(host, ({ places }) => (places[0].uses = { phase: `${turn} ${phase}`, counts }));
  await actOn(host, 'aid', { spice: 1 });
  expect(await tryOffer(host, 'aid', { spice: 2 })).toMatchObject({ code: 'limit' });
  await actOn(host, 'pass');
});

test('past the limit on receipts none is stored, and a retry still changes nothing', async () => {
  const host = await hostRoom(startServer());
  await setCounts(host, { requests: LIMITS.receiptsPerMember - 1 });
  for (const request of ['last', 'last', 'beyond', 'beyond'])
    expect(await host.post('talk', { request, text: request })).toEqual({ ok: true });
  expect((await host.look()).talk.map(({ text }) => text)).toEqual(['last', 'beyond']);
  const isStored = (request) => host.server.store.outcome(host.code, `${host.id} ${request}`) !== undefined;
  expect([isStored('last'), isStored('beyond')]).toEqual([true, false]);
});

test('removing people does not make room for ever', async () => {
  const host = await hostRoom(startServer());
  await rewrite(host, (record) => (record.admitted = LIMITS.admissions));
  expect(await new Person(host.server, host.code).post('join', { name: 'Late' })).toMatchObject({ code: 'limit' });
});
