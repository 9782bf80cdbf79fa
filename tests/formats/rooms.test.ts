import fc from 'fast-check';
import { expect, test } from 'vitest';
import { save } from '../../engine/index.ts';
import { NO_ORDERS } from '../../engine/orders.ts';
import { decode } from '../../tools/server/rooms/record.ts';
import { FACTIONS, guestOf, hostRoom, Person, startGame, startServer } from '../server/rooms/harness.ts';
import { damage, harms, RAW_ERROR, regions, search } from './damage.ts';
import { sample, samplesOf } from './games.ts';

const GOOD_REQUESTS = [
  ['', { name: 'Host', seat: 'emperor', bots: { atreides: 'easy' }, ruleset: { factions: FACTIONS, rulings: {} } }],
  ['join', { name: 'Guest' }],
  ['recover', { recovery: 'key' }],
  ['recovery', { signOutOthers: false }],
  ['seats', { type: 'sit', seat: 'emperor' }],
  ['seats', { type: 'clear', seat: 'emperor' }],
  ['seats', { type: 'give', seat: 'emperor', member: 2 }],
  ['seats', { type: 'remove', member: 3 }],
  ['seats', { type: 'rename', name: 'Other' }],
  ['seats', { type: 'set-clock', seconds: 60 }],
  ['seats', { type: 'pause-clock', paused: true }],
  ['orders', { orders: NO_ORDERS }],
  ['talk', { text: 'Hello', to: [2] }],
  ['deals', { type: 'propose', to: ['harkonnen'], terms: 'Peace', private: true }],
  ['deals', { type: 'accept', deal: 'none' }],
];
const RETRIABLE = ['seats', 'orders', 'talk', 'deals', 'actions'];

/** A request is refused with a reason and nothing is written, or it is taken and its room still opens. */
async function attempt(person, route, body) {
  const { store, reports } = person.server;
  const stored = () => [store.versions(), store.read(person.code)?.text];
  const before = stored();
  const sender = route === '' ? new Person(person.server) : person;
  const reply = await sender.post(route, body);
  expect(reports).toEqual([]);
  if (reply.ok === false) {
    expect(reply.message).toMatch(/^.{10,2000}$/s);
    expect(reply.message).not.toMatch(RAW_ERROR);
    expect(stored()).toEqual(before);
  } else {
    decode(store.read(sender.code).text);
    expect(await sender.look()).toHaveProperty('room.code', sender.code);
  }
  return reply.ok !== false;
}

async function lobby(server) {
  const host = await hostRoom(server, { seat: 'atreides' });
  return [host, await guestOf(host, 'Second', 'harkonnen')];
}

test.for([
  ['a lobby', lobby],
  ['a game', (server) => startGame(server, 3)],
])('%s takes or clearly refuses every damaged request', async ([, open]) => {
  const people = await open(startServer());
  const answers = new Set();
  let sent = 0;
  const requests = fc.option(fc.constantFrom(...GOOD_REQUESTS), { freq: 3 });
  await fc.assert(
    fc.asyncProperty(requests, harms, async (good, harm) => {
      const person = people[sent++ % people.length];
      const action = (!good && (await person.look()).view && (await person.nextAction())) || {
        type: 'pass',
        prompt: '',
      };
      const [route, body] = good ?? ['actions', { action }];
      const whole = RETRIABLE.includes(route) ? { request: `damaged-${sent}`, ...body } : body;
      answers.add(await attempt(person, route, damage(whole, harm, /^(?!request)/).value));
    }),
    search(120),
  );
  expect(answers).toEqual(new Set([true, false]));
});

test('any JSON at all is taken or clearly refused, on every route', async () => {
  const [host] = await startGame(startServer(), 3);
  const routes = fc.constantFrom('', 'join', 'recover', 'recovery', 'close', 'rematch', 'follow', ...RETRIABLE);
  await fc.assert(
    fc.asyncProperty(routes, fc.jsonValue(), async (route, body) => void (await attempt(host, route, body))),
    search(100),
  );
});

test('a room is made from a damaged save only if the save is sound', async () => {
  const host = await hostRoom(startServer());
  const states = samplesOf('save').map((name) => JSON.parse(sample(name)).state);
  await fc.assert(
    fc.asyncProperty(fc.nat(states.length - 1), harms, regions, async (index, harm, region) => {
      await attempt(host, '', { name: 'Host', save: save(damage(states[index], harm, region).value) });
    }),
    search(40),
  );
});
