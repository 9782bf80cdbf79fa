import { expect, test } from 'vitest';
import { chachaBlock, eventsFor, save, seedRandom, shuffled } from '../../../engine/kernel/index.ts';
import { toyTable } from './toy.ts';

test('apply leaves its input alone', () => {
  const { engine, state } = toyTable();
  const before = save(state);
  expect(engine.apply(state, 'red', { type: 'go', answers: { to: 'ford' } }).ok).toBe(true);
  expect(save(state)).toBe(before);
});

test.each([
  ['blue', { type: 'go', answers: { to: 'ford' } }, 'not-offered'],
  ['red', { type: 'fly' }, 'not-offered'],
  ['red', { type: 'go', answers: { to: 'moon' } }, 'illegal'],
  ['red', { type: 'go' }, 'malformed'],
  ['red', { type: 'go', answers: { to: 'ford', fast: true } }, 'malformed'],
  ['red', { type: 'go', answers: { to: 'ford' }, prompt: '0.0.go' }, 'stale'],
  ['constructor', { type: 'windfall' }, 'malformed'],
  ['red', null, 'malformed'],
])('%s sending %j is refused as %s', (seat, action, code) => {
  const { engine, state } = toyTable();
  expect(engine.apply(state, seat, action).refusal.code).toBe(code);
});

test("one seat's answer stales no other's prompt", () => {
  const table = toyTable();
  table.play('red', 'auction');
  const [prompt] = table.engine.view(table.state, 'blue').prompts;
  table.play('red', 'bid', { coins: 1 });
  expect(table.engine.apply(table.state, 'blue', { type: 'bid', answers: { coins: 0 }, prompt: prompt.id }).ok).toBe(
    true,
  );
});

test('options lists the next field from a view that has crossed the network', () => {
  const table = toyTable();
  table.play('red', 'auction');
  const view = JSON.parse(JSON.stringify(table.engine.view(table.state, 'blue')));
  expect(table.engine.options(view, view.prompts[0]).field.legal).toEqual([0, 1, 2, 3]);
  expect(table.engine.options(view, view.prompts[0], { coins: 1 }).field).toBeNull();
});

test("a private event leaves no gap in another seat's numbers", () => {
  const table = toyTable();
  const heard = { red: [], blue: [] };
  const script = [
    ['red', 'windfall'],
    ['blue', 'pass'],
    ['green', 'pass'],
    ['red', 'auction'],
    ['red', 'bid', { coins: 0 }],
    ['blue', 'bid', { coins: 0 }],
  ];
  for (const action of script) {
    const events = table.play(...action);
    for (const seat in heard) heard[seat].push(...eventsFor(table.state, events, seat).map(({ number }) => number));
  }
  expect(heard).toEqual({ red: [1, 2], blue: [1] });
});

test('a runaway chain of steps is a loud error', () => {
  expect(() => toyTable().play('red', 'spin')).toThrow(/steps ran without a question.*spin/);
});

test.each([
  ['a broken invariant', (state) => (state.own.red.coins = -1), 'red owes coins'],
  ['a wrong type', (state) => (state.own.red.coins = 'many'), 'own.red.coins'],
  ['an unknown step', (state) => (state.stack[1].step = 'nap'), 'no step "nap"'],
  ['an unseated responder', (state) => state.stack[1].data.waiting.push('pink'), '"pink" has no seat'],
  ['an unknown power', (state) => (state.stack[1].data.uses[0].power = 'toy.theft'), '"toy.theft" is not a power'],
  ['a window with nobody in it', (state) => (state.stack[1].data.waiting = []), 'not waiting for anybody'],
])('load names %s', (_name, damage, message) => {
  const table = toyTable();
  table.play('red', 'windfall');
  damage(table.state);
  expect(table.engine.load(save(table.state)).refusal.message).toContain(message);
});

test('the generator matches the first ChaCha20 test vector of RFC 8439', () => {
  const bytes = Buffer.from(chachaBlock(new Array(8).fill(0), 0).buffer);
  expect(bytes.toString('hex').slice(0, 32)).toBe('76b8e0ada0f13d90405d6ae55386bd28');
});

test('a shuffle follows its seed', () => {
  const cards = Array.from({ length: 33 }, (_, index) => index);
  const shuffle = (seed) => shuffled(seedRandom(seed), cards);
  expect(shuffle('a')).toEqual(shuffle('a'));
  expect(shuffle('a')).not.toEqual(shuffle('b'));
  expect(shuffle('a').toSorted((a, b) => a - b)).toEqual(cards);
});
