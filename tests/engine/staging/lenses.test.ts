import { afterEach, describe, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { secret } from '../../../engine/board/index.ts';
import { createBot } from '../../../engine/bots/index.ts';
import { engine, packs } from '../../../engine/index.ts';
import {
  defineEvents,
  defineFrame,
  defineOffer,
  done,
  Engine,
  event,
  illegal,
  windowStep,
} from '../../../engine/kernel/index.ts';
import { dune } from '../../../engine/phases/index.ts';
import { applyLenses, fixtureSchema, moveLeak, play, runsOf, tryBots } from '../../../engine/staging/index.ts';

vi.setConfig({ testTimeout: 60_000 });
afterEach(() => vi.restoreAllMocks());

function played(position, steps, mode = 'advanced') {
  const [run] = runsOf(
    fixtureSchema.parse({ title: 'A test', claims: ['game.phases'], modes: [mode], position, steps }),
  );
  const playthrough = play(run);
  expect(playthrough.failure).toBeNull();
  return playthrough;
}

const auction = (steps = [{ emperor: { bid: 2 } }]) =>
  played(
    {
      seats: ['emperor', 'harkonnen', 'bene-gesserit'],
      phase: 'bidding',
      discards: ['kulon', 'baliset'],
      emperor: { hand: ['shield'], ally: 'bene-gesserit', traitors: ['piter-de-vries'] },
      harkonnen: { captives: ['caid'] },
    },
    steps,
  );
const dials = () => played({ seats: ['emperor', 'guild'], phase: 'storm' }, [{ emperor: { 'dial-storm': 2 } }]);
const battle = () =>
  played(
    {
      seats: ['emperor', 'guild'],
      phase: 'battle',
      emperor: { forces: { carthag: 4 } },
      guild: { forces: { carthag: 4 } },
    },
    [{ emperor: { plan: { leader: 'caid', dial: 1 } } }],
    'basic',
  );
const setup = () => played({ seats: ['emperor', 'guild'], phase: 'setup' }, [{ emperor: { 'keep-traitor': 'caid' } }]);
const prediction = () =>
  played({ seats: ['bene-gesserit', 'guild'], phase: 'setup' }, [{ 'bene-gesserit': { predict: { turn: 4 } } }]);

function wrap(method, change) {
  const real = engine[method];
  vi.spyOn(engine, method).mockImplementation((...args) => change(real(...args), ...args));
}

test.each([auction, dials, battle, setup, prediction])('the engine passes every lens (%#)', (stage) => {
  expect(applyLenses(stage())).toMatchObject({
    recovery: { verdict: 'passed' },
    privacy: { verdict: 'passed' },
    ai: { verdict: 'passed', detail: expect.stringMatching(/^(strategy|fallback)/) },
  });
});

test('an interrupted wait to pay declares what its going on discloses', () => {
  const playthrough = played(
    {
      seats: ['bene-gesserit', 'guild'],
      phase: 'bidding',
      'bene-gesserit': { hand: ['kulon', 'baliset'] },
      guild: { hand: ['karama'] },
    },
    [
      { 'bene-gesserit': { bid: 2 } },
      { guild: 'pass' },
      { 'bene-gesserit': { 'karama-purchase': { card: 'kulon' } } },
      { guild: 'karama', expect: { awaiting: ['bene-gesserit'], question: 'auto.auction-payment' } },
    ],
  );
  expect(applyLenses(playthrough).privacy).toMatchObject({ verdict: 'passed' });
});

test('no lens applies to a position that cannot exist', () => {
  const results = applyLenses(
    play({ mode: 'basic', branch: null, position: { seats: ['guild'] }, steps: [], paths: [] }),
  );
  expect(Object.values(results).map(({ verdict }) => verdict)).toEqual(Array(3).fill('not-applicable'));
});

describe('Privacy finds each secret in a view', () => {
  const sealed = (state) => state.stack.at(-1)?.data?.answers;
  test.each([
    ['the hand of emperor', auction, ({ own }) => own.emperor.hand.includes('karama')],
    ['the hand of guild', dials, ({ own }) => own.guild.hand.length],
    ['the spice of emperor', auction, ({ own }) => own.emperor.spice < 2],
    ['the spice set aside for emperor', auction, ({ own }) => own.emperor.aid],
    ['the traitors of emperor', auction, ({ own }) => own.emperor.traitors.includes('caid')],
    ['which leader of emperor is captive', auction, ({ own }) => own.harkonnen.leaders],
    ['the Treachery deck', auction, ({ hidden }) => hidden.treacheryDeck[0]],
    ['the covered discards', auction, ({ hidden }) => hidden.treacheryDiscards[0]],
    ['the auction row', auction, ({ hidden, stack }) => stack.at(-1)?.data?.bid && hidden.row[0]],
    ['the Spice deck', auction, ({ hidden }) => hidden.spiceDeck[0]],
    ['the Traitor deck', auction, ({ hidden }) => hidden.traitorDeck[0]],
    ['the random state', auction, ({ random }) => random.key],
    ['the "prediction" of bene-gesserit', auction, ({ own }) => own['bene-gesserit'].packs.prediction],
    ['what emperor chose', dials, sealed],
    ['what emperor chose', battle, sealed],
    ['what emperor chose', setup, sealed],
  ])('%s', (what, stage, read) => {
    const playthrough = stage();
    wrap('view', (view, state) => ({ ...view, frames: { ...view.frames, slip: read(state) } }));
    expect(applyLenses(playthrough).privacy).toEqual({
      verdict: 'failed',
      detail: expect.stringContaining(`Changing ${what} shows to`),
    });
  });

  test.each([dials, battle, setup])('an answer sealed by an earlier move (%#)', (stage) => {
    const before = stage().steps[0].state;
    const { refusal } = engine.apply(before, 'guild', { type: 'bid' });
    const move = { seat: 'guild', action: { type: 'bid' }, before, after: before, events: [], refusal };
    expect(moveLeak(engine, move)).toBeUndefined();
    wrap('view', (view, state) => ({ ...view, slip: sealed(state) }));
    expect(moveLeak(engine, move)).toContain('Changing the answer that emperor sealed shows to guild');
  });

  test('but not hand sizes in Bidding, which are public', () => {
    const [move] = auction().steps[0].moves;
    wrap('view', (view, { own }) => ({ ...view, slip: own.emperor.hand.length }));
    expect(moveLeak(engine, move)).toBeUndefined();
  });
});

describe('Privacy finds a leak by each route', () => {
  const rich = (game) => game.own('guild').spice > 5;
  const Wait = defineFrame({
    kind: 'wait',
    schema: z.any(),
    steps: { wait: windowStep('brief', { claim: 'game.phases', title: () => 'Wait.', close: () => done() }) },
  });

  /** The Emperor takes a planted action, which may look at the Guild's spice. */
  const plain = defineEvents('leak', { said: event('game.phases', ({ words }) => words) });

  function leakOf({ run = () => {}, params = () => null, barred }) {
    const form = { type: 'pry', label: 'Pry', claim: 'game.phases', barred };
    const parts = [Wait, defineOffer({ form, timing: 'any-time', params, run })];
    const leaky = new Engine(dune, [...packs, { id: 'leak', name: 'Leak', kind: 'core', parts }]);
    const before = dials().opening.state;
    const { state: after, events } = leaky.apply(before, 'emperor', { type: 'pry' });
    return moveLeak(leaky, { seat: 'emperor', action: { type: 'pry' }, before, after, events, refusal: null });
  }

  test.each([
    ['a prompt', { params: (game) => rich(game) }, 'prompts'],
    ['an event', { run: (game) => game.announce(plain.said({ words: `${rich(game)}` })) }, 'events.0.data'],
    [
      "an event's data alone",
      { run: (game) => game.announce(plain.said({ words: 'Hush.', rich: rich(game) })) },
      'events.0.data.rich',
    ],
    ['the table', { run: (game) => void (game.table.shieldWall = rich(game)) }, 'view.table.shieldWall'],
    ['an event number', { run: (game) => rich(game) && game.state.counters.publicEvents++ }, 'lastEventNumber'],
    ['a prompt id', { run: (game) => rich(game) && game.push(Wait, { waiting: [] }) }, 'lastPromptNumber'],
    [
      'who is awaited',
      { run: (game) => game.push(Wait, { waiting: rich(game) ? ['emperor', 'guild'] : ['emperor'] }) },
      'view.question.awaiting',
    ],
    [
      'a window that may not open',
      { run: (game) => game.push(Wait, { waiting: rich(game) ? ['guild'] : [] }) },
      'view.question',
    ],
    [
      'a wrong declaration',
      { run: (game) => game.announce(plain.said({ words: `${rich(game)}` }), [secret.hand('guild')]) },
      'events.0.data',
    ],
    [
      'a declaration that another seat hears',
      {
        run(game) {
          game.tellOnly(['guild'], 'guild', plain.said({ words: 'counted.' }), [secret.spice('guild')]);
          game.announce(plain.said({ words: `${rich(game)}` }));
        },
      },
      'events.0.data',
    ],
  ])('%s', (_route, plant, where) => {
    expect(leakOf(plant)).toMatch(new RegExp(`^Changing the spice of guild shows to emperor .*, at ${where}`));
  });

  test('a refusal', () => {
    wrap('applyInPlace', (result, state) =>
      state.own.guild.spice > 5 ? result : { ok: false, refusal: illegal('game.phases', 'The Guild is poor.') },
    );
    expect(applyLenses(dials()).privacy.detail).toContain('the spice of guild shows to emperor in a refusal');
  });

  test('a secret choice, told aloud', () => {
    wrap('applyInPlace', (result) => ({
      ...result,
      events: result.events.map((event) => ({ ...event, audience: null })),
    }));
    expect(applyLenses(prediction()).privacy.detail).toContain('what bene-gesserit chose shows to guild');
  });

  test.each([
    [
      'a declared disclosure',
      { run: (game) => game.announce(plain.said({ words: `${rich(game)}` }), [secret.spice('guild')]) },
    ],
    [
      'a whisper to the owner',
      { run: (game) => rich(game) && game.tellOnly(['guild'], 'guild', plain.said({ words: 'is rich.' })) },
    ],
    [
      "a move barred by its maker's own secret",
      { barred: ({ own }) => (own.spice > 5 ? undefined : illegal('game.phases', 'No.')) },
    ],
  ])('and excuses %s', (_name, plant) => {
    expect(leakOf(plant)).toBeUndefined();
  });
});

describe('Recovery', () => {
  test('fails on a value that a save loses', () => {
    wrap('applyInPlace', (result) => Object.assign(result.state.stack.at(-1), { result: new Set([1]) }) && result);
    expect(applyLenses(dials()).recovery).toMatchObject({
      verdict: 'failed',
      detail: expect.stringContaining('result'),
    });
  });

  test('fails on a position that does not load', () => {
    wrap('applyInPlace', (result) => Object.assign(result.state.table, { pending: true }) && result);
    expect(applyLenses(dials()).recovery.detail).toContain('Its save does not load');
  });

  test('fails when play depends on something outside the state', () => {
    let calls = 0;
    wrap('applyInPlace', (result) => Object.assign(result.state.own.guild, { spice: ++calls }) && result);
    expect(applyLenses(dials()).recovery.detail).toContain(
      'goes on differently, at state.own.guild.spice: 1 against 2',
    );
  });
});

describe('AI', () => {
  const withBrutal = (decision) => (level, seed) =>
    level === 'brutal' ? { decide: () => decision } : createBot(level, seed);
  const dial = (sectors, source) => ({ action: { type: 'dial-storm', answers: { sectors } }, source });

  test('tries every awaited seat, and names what was only sampled', () => {
    expect(tryBots(engine, dials().opening.state, withBrutal(dial(1, 'fallback')))).toEqual({
      prompts: 2,
      fallbacks: ['dial-storm (storm-dials)', 'dial-storm (storm-dials)'],
    });
  });

  test.each([
    [null, 'has no answer'],
    [dial(9, 'strategy'), 'refused'],
  ])('fails when one level gives %j', (decision, words) => {
    expect(tryBots(engine, dials().opening.state, withBrutal(decision)).fault).toMatch(new RegExp(`brutal.*${words}`));
  });
});
