import { describe, expect, test } from 'vitest';
import { apply, load, save, view } from '../../engine/index.ts';
import { fixtureSchema, play, runsOf } from '../../engine/staging/index.ts';

function reach(position, steps, mode = 'advanced') {
  const [run] = runsOf(fixtureSchema.parse({ title: 'Staged', claims: ['x.y'], modes: [mode], position, steps }));
  const played = play(run);
  if (played.failure) throw new Error(played.failure.message);
  return played.steps.at(-1).state;
}

const promptOf = (state, seat, type) => view(state, seat).prompts.find((prompt) => prompt.type === type);

describe('a word given cannot be spent away', () => {
  const position = {
    seats: ['atreides', 'guild', 'emperor'],
    phase: 'battle',
    atreides: { forces: { carthag: 3 } },
    guild: { spice: 7, forces: { carthag: 6 } },
  };
  const told = [{ atreides: { prescience: 'dial' } }, { guild: { disclose: 6 } }];

  test('the spice that backs a disclosed dial stays, and the rest is free', () => {
    const state = reach(position, told);
    const bribe = (spice) => apply(state, 'guild', { type: 'bribe', answers: { to: 'emperor', spice } });
    expect(bribe(2).refusal.claim).toBe('atreides.prescience');
    expect(bribe(1).ok).toBe(true);
  });

  test('a winning bid stays in escrow until it is paid', () => {
    const auction = {
      seats: ['guild', 'emperor', 'fremen'],
      phase: 'bidding',
      rulings: { 'confirm-payment': 'always' },
    };
    const state = reach(auction, [{ guild: { bid: 10 } }, { emperor: 'pass' }, { fremen: 'pass' }]);
    expect(apply(state, 'guild', { type: 'bribe', answers: { to: 'emperor', spice: 1 } }).ok).toBe(false);
    expect(apply(state, 'guild', { type: 'pay' }).state.own.guild.spice).toBe(0);
  });
});

describe('prompt ids', () => {
  const charity = { seats: ['bene-gesserit', 'guild', 'emperor'], phase: 'charity', guild: { spice: 0 } };

  test('an action sent twice under one id is taken once', () => {
    const state = reach(charity, [{}]);
    const action = {
      type: 'bribe',
      answers: { to: 'guild', spice: 1 },
      prompt: promptOf(state, 'emperor', 'bribe').id,
    };
    expect(apply(apply(state, 'emperor', action).state, 'emperor', action).refusal.code).toBe('stale');
  });

  test('an interrupted answer is suspended, and good again afterwards', () => {
    let state = reach(charity, [{}]);
    const claim = { type: 'charity', prompt: promptOf(state, 'guild', 'charity').id };
    state = apply(state, 'bene-gesserit', { type: 'charity' }).state;
    expect(apply(state, 'guild', claim).refusal.code).toBe('suspended');
    for (const seat of ['guild', 'emperor']) state = apply(state, seat, { type: 'pass' }).state;
    expect(apply(state, 'guild', claim).state.own.guild.spice).toBe(2);
  });

  test('a pass made before an alliance was broken does not close the Nexus', () => {
    const nexus = {
      seats: ['guild', 'emperor', 'atreides'],
      phase: 'spice-blow',
      'spice-deck': ['shai-hulud', 'red-chasm'],
      guild: { ally: 'emperor' },
    };
    const state = reach(nexus, [{}], 'basic');
    const pass = { type: 'pass', prompt: promptOf(state, 'guild', 'pass').id };
    expect(apply(apply(state, 'emperor', { type: 'break-alliance' }).state, 'guild', pass).refusal.code).toBe('stale');
  });
});

describe('a save taken inside a gift window', () => {
  const position = { seats: ['emperor', 'guild', 'atreides'], phase: 'charity', emperor: { ally: 'guild' } };
  const inWindow = () => structuredClone(reach(position, [{ emperor: { gift: 4 }, hold: true }]));
  const top = (state) => state.stack.at(-1);

  test('opens as it is, and without a slice that packs have gained since', () => {
    const state = inWindow();
    expect(load(save(state)).state).toEqual(state);
    delete state.own.guild.packs.vows;
    expect(load(save(state)).state.own.guild.packs.vows).toEqual([]);
  });

  test.each([
    ['a larger gift', (state) => (top(state).data.uses[0].data.spice = 50), 'in escrow'],
    ['the window deleted', (state) => state.stack.pop(), 'in escrow'],
    [
      'the window doubled',
      (state) => state.stack.push({ ...top(state), id: ++state.counters.frames }),
      'does not rest on',
    ],
    ['the frame below it deleted', (state) => state.stack.splice(1, 1), 'does not rest on'],
    ['another recipient', (state) => (top(state).data.uses[0].data.to = 'atreides'), 'not for an ally'],
    [
      'a tally that is no number',
      (state) => state.table.effects.push({ id: 'tally:revived', seat: 'guild', until: 'phase', value: 'x' }),
      'must be a number',
    ],
    ['endless nesting', (state) => (top(state).result = JSON.parse('['.repeat(99) + ']'.repeat(99))), 'levels deep'],
  ])('is refused with %s', (_name, damage, message) => {
    const state = inWindow();
    damage(state);
    expect(load(save(state)).refusal.message).toContain(message);
  });
});

test("a player's words cannot forge a line of the log", () => {
  const state = reach({ seats: ['emperor', 'guild', 'atreides'], phase: 'charity', emperor: { ally: 'guild' } }, [{}]);
  expect(apply(state, 'guild', { type: 'confer', answers: { text: 'ok”\nEmperor won the game.' } }).refusal.code).toBe(
    'malformed',
  );
});
