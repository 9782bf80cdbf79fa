import { describe, expect, test } from 'vitest';
import { packs, toyTable } from './toy.ts';

describe.each([
  ['played straight through', { reloading: false }],
  ['saved and loaded after every action', { reloading: true }],
  ['with the packs listed backwards', { packOrder: packs.toReversed() }],
])('%s', (_name, options) => {
  test('a cancellation that stands denies the power once', () => {
    const table = toyTable(options);
    table.play('red', 'windfall');
    table.play('blue', 'cancel');
    table.pass('red', 'green');
    expect(table.state.table.trail).toEqual(['gain denied']);
    expect(table.state.own.red.coins).toBe(3);
  });

  test('a cancelled cancellation restores the first window as it was', () => {
    const table = toyTable(options);
    table.play('red', 'windfall');
    table.pass('green');
    table.play('blue', 'cancel');
    expect(table.awaiting()).toEqual(['red', 'green']);
    table.play('red', 'cancel');
    table.pass('blue', 'green');
    expect(table.awaiting()).toEqual(['blue']);
    table.pass('blue');
    expect(table.state.table.trail).toEqual(['bluff denied', 'gained']);
    expect(table.state.own.red.coins).toBe(5);
  });

  test('an any-time action inside a sealed choice keeps the sealed answer and widens the open one', () => {
    const table = toyTable(options);
    table.play('red', 'auction');
    table.play('red', 'bid', { coins: 2 });
    expect(() => table.play('blue', 'bid', { coins: 5 })).toThrow('from 0 to 3');
    table.play('blue', 'windfall');
    expect(table.engine.view(table.state, 'blue').frames.bids).toEqual({ sealed: ['red'], mine: null });
    table.pass('red', 'green');
    table.play('blue', 'bid', { coins: 5 });
    expect(table.state.table.trail).toEqual(['gained', 'bids 2 5']);
  });

  test('an arrival caused by an arrival is finished first', () => {
    const table = toyTable(options);
    table.play('red', 'go', { to: 'ford' });
    table.play('green', 'ambush');
    table.play('blue', 'toll');
    table.play('blue', 'toll');
    expect(table.state.table.trail).toEqual([
      'red arrived at ford',
      'ambush at ford',
      'green arrived at cave',
      'toll at cave',
      'toll at ford',
    ]);
    expect(table.awaiting()).toEqual(['red']);
  });

  test('a queued reaction is rechecked when its turn comes', () => {
    const table = toyTable(options);
    table.play('red', 'go', { to: 'cave' });
    table.play('blue', 'toll');
    table.play('red', 'go', { to: 'cave' });
    expect(table.awaiting()).toEqual(['red']);
  });
});
