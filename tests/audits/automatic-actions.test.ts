import { describe, expect, test } from 'vitest';
import { createBot } from '../../engine/bots/index.ts';
import { apply, createGame, engine, EngineError, eventsFor, load, save, view } from '../../engine/index.ts';
import { toyTable } from '../engine/kernel/toy.ts';
import { stateAfter } from '../engine/properties/staged.ts';

const FACTIONS = ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'];
const MODES = ['basic', 'advanced'];
const CARD_PLAYS = /^(karama|truthtrance|ghola|hajr|weather-control|family-atomics)/;

/** An action chosen without a look at the hand, so that it is legal with any. */
function blindAction(bot, seen) {
  const prompts = seen.prompts.filter(({ type }) => !CARD_PLAYS.test(type));
  const action = bot.act({ ...seen, prompts, own: { ...seen.own, hand: [] } });
  // An order to play a card would force one out of some hands.
  return action.type === 'voice' ? { ...action, answers: { ...action.answers, order: 'not-play' } } : action;
}

/** Plays the same actions in two games whose Treachery decks run opposite ways, until they wait differently. */
function playTwins(mode, seed, confirm) {
  const setup = { factions: FACTIONS, advanced: mode === 'advanced', seed, rulings: { 'confirm-payment': confirm } };
  const twins = [createGame(setup).state, createGame(setup).state];
  twins[1].hidden.treacheryDeck.reverse();
  const bot = createBot('random', seed);
  const asked = new Set();
  for (;;) {
    const questions = twins.map((state) => view(state, null).question);
    if (!questions[0] || JSON.stringify(questions[0]) !== JSON.stringify(questions[1]))
      return { twins, questions, asked };
    asked.add(questions[0].claim);
    const [seat] = questions[0].awaiting;
    const action = blindAction(bot, view(twins[0], seat));
    for (const state of twins) expect(engine.applyInPlace(state, seat, action).refusal).toBeUndefined();
  }
}

describe.each(MODES)('with different hands, a %s game', { timeout: 120_000 }, (mode) => {
  test.for([1, 2, 3])(
    'waits for the same seats from set-up to the end (seed %i)',
    { meta: { claims: ['auto.hand-independent'] } },
    (seed) => {
      const { twins, questions, asked } = playTwins(mode, seed, 'always');
      expect(questions).toEqual([null, null]);
      expect(twins[0].own.harkonnen.hand).not.toEqual(twins[1].own.harkonnen.hand);
      expect([...asked]).toEqual(expect.arrayContaining(['karama.cancel', 'storm.card-window', 'battle.traitor-call']));
    },
  );

  test(
    'first waits differently at a payment, unless every winner confirms',
    { meta: { claims: ['auto.auction-payment', 'auto.hand-independent'] } },
    () => {
      const parted = [1, 2, 3]
        .map((seed) => playTwins(mode, seed, 'when-needed'))
        .filter(({ questions }) => questions[0]);
      expect(parted).not.toEqual([]);
      for (const { questions } of parted) expect(questions.map(({ claim }) => claim)).toContain('auto.auction-payment');
    },
  );
});

describe.each(MODES)('in the %s game', (mode) => {
  const beforeThePeek = () =>
    stateAfter(mode, { seats: ['atreides', 'guild'], phase: 'bidding', 'treachery-deck': ['lasgun'] }, [
      { hold: true },
    ]);
  const beforeTheSale = () =>
    stateAfter(mode, { seats: ['emperor', 'guild'], phase: 'bidding' }, [{ emperor: { bid: 3 } }]);

  test(
    'one action pays, awards and opens the next auction',
    { meta: { claims: ['auto.settle-in-transaction'], facets: MODES } },
    () => {
      const { state } = apply(beforeTheSale(), 'guild', { type: 'pass' });
      expect(state.own.emperor.spice).toBe(7);
      expect(state.own.emperor.hand).toHaveLength(1);
      expect(view(state, null).question).toMatchObject({ claim: 'bidding.raise', awaiting: ['guild'] });
    },
  );

  test(
    'a repeated pass does not land on the next auction',
    { meta: { claims: ['auto.exactly-once'], facets: [...MODES] } },
    () => {
      const before = beforeTheSale();
      const pass = { type: 'pass', prompt: view(before, 'guild').prompts.find(({ type }) => type === 'pass').id };
      const { state } = apply(before, 'guild', pass);
      expect(engine.awaiting(state)).toEqual(['guild']);
      expect(apply(state, 'guild', pass).refusal.code).toBe('stale');
    },
  );

  test(
    'viewing and loading change nothing',
    { meta: { claims: ['auto.reads-never-write'], facets: [...MODES, 'recovery'] } },
    () => {
      const state = beforeThePeek();
      const saved = save(state);
      for (const viewer of ['atreides', 'guild', null]) view(state, viewer);
      expect(save(state)).toBe(saved);
      expect(load(saved).state).toEqual(state);
    },
  );

  test(
    'a bot answers a power only where the engine awaits it',
    { meta: { claims: ['auto.owner-not-responder'] } },
    () => {
      const state = beforeThePeek();
      const bot = createBot('hard', 1);
      expect(bot.act(view(state, 'atreides'))).toBeNull();
      expect(bot.act(view(state, 'guild')).type).toBe('pass');
    },
  );

  test(
    'an inspected card reaches its audience alone, and leaves no gap',
    { meta: { claims: ['notice.structured'], facets: [...MODES, 'privacy'] } },
    () => {
      const peeked = apply(beforeThePeek(), 'guild', { type: 'pass' });
      const bid = apply(peeked.state, 'atreides', { type: 'bid', answers: { spice: 1 } });
      const heardBy = (viewer) => [peeked, bid].flatMap(({ state, events }) => eventsFor(state, events, viewer));
      // The phase, the hand sizes and the row were announced first.
      expect(heardBy('atreides')).toMatchObject([
        { number: 4, kind: 'attempt', faction: 'atreides', text: expect.stringContaining('Lasgun') },
        { number: 5, kind: 'bid', faction: 'atreides' },
      ]);
      for (const viewer of ['guild', null])
        expect(heardBy(viewer)).toMatchObject([{ number: 4, kind: 'bid', text: 'Atreides bid 1.' }]);
      expect(JSON.stringify(heardBy('guild'))).not.toMatch(/lasgun/i);
    },
  );
});

test('a runaway chain is an error, and loses nothing', { meta: { claims: ['auto.settle-in-transaction'] } }, () => {
  const toy = toyTable();
  const saved = save(toy.state);
  expect(() => toy.engine.apply(toy.state, 'red', { type: 'spin' })).toThrow(EngineError);
  expect(save(toy.state)).toBe(saved);
});
