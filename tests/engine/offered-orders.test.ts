import { describe, expect, test } from 'vitest';
import { createBot } from '../../engine/bots/index.ts';
import { actionAlone, ordersSchema, pauseCards, realChoices } from '../../engine/core.ts';
import {
  apply,
  createGame,
  engine,
  NO_ORDERS,
  offeredOrders,
  orderedAction,
  packs,
  passesUnder,
  view,
} from '../../engine/index.ts';
import { heldSecrets, withOwn } from '../../engine/staging/lenses/secrets.ts';
import { stateAfter } from './properties/staged.ts';

const OFFERED = offeredOrders('people');
const MODULES = packs.filter(({ kind }) => kind === 'module').map(({ id }) => id);
const TABLES = [
  [['atreides', 'harkonnen', 'emperor', 'fremen', 'guild', 'bene-gesserit'], []],
  [['ixians', 'tleilaxu', 'choam', 'richese', 'ecaz', 'moritani'], MODULES],
];
const claims = (...ids) => ({ meta: { claims: ids } });

/** Each rest of four turns, with a seat that is awaited there. */
function restsOf([factions, modules]) {
  let { state } = createGame({ factions, modules, advanced: true, seed: 'offered orders' });
  const bot = createBot('medium', 1);
  const found = [];
  while (!state.table.outcome && state.table.turn <= 4) {
    const [seat] = engine.awaiting(state);
    const seen = view(state, null);
    found.push({ state, seat, seen, question: seen.question });
    state = apply(state, seat, bot.act(view(state, seat))).state;
  }
  return found;
}

const RESTS = TABLES.flatMap(restsOf);
const staged = (position) => stateAfter('advanced', position, [{ hold: true, expect: { phase: position.phase } }]);

/** A seat's ordered moves until its orders stop, and where they leave play. */
function followed(orders, start, seat) {
  const moves = [];
  let state = start;
  for (let action; (action = orderedAction(orders, state, seat)); state = apply(state, seat, action).state)
    moves.push(action);
  return { state, moves, types: moves.map(({ type }) => type) };
}

test(
  'two states that differ only in a secret are passed alike',
  { ...claims('auto.hand-independent', 'auto.standing-orders.moments'), timeout: 120_000 },
  () => {
    // Every sort of question is met, but no sort more than a few times.
    const met = new Map();
    const sample = RESTS.filter(({ question: { kind, step } }) => {
      met.set(kind + step, (met.get(kind + step) ?? 0) + 1);
      return met.get(kind + step) % 25 === 1 || (kind !== 'attempt' && met.get(kind + step) <= 4);
    });
    const verdicts = new Set();
    for (const { state, seat, question } of sample) {
      const subject = { rules: engine.rulesFor(state.ruleset), state, actor: null, inUse: [] };
      // The wait to pay is the audit's declared leak, which a ruling closes among people.
      if (question.kind === 'payment') continue;
      for (const orders of [OFFERED, { ...OFFERED, bidLimit: 2, askFor: ['karama', 'amal'] }]) {
        const verdict = (at) => {
          const action = orderedAction(orders, at, seat);
          // A claim of charity is public, and the pass that follows it is tested below.
          return JSON.stringify(action?.type === 'charity' ? { type: 'pass' } : (action ?? null));
        };
        const real = verdict(state);
        verdicts.add(JSON.parse(real)?.type);
        const leak = [...heldSecrets(subject)].find((other) => verdict(other.state) !== real);
        expect(leak?.what, `${seat} at "${question.title}"`).toBeUndefined();
      }
    }
    expect(verdicts).toEqual(new Set([undefined, 'pass', 'revive']));
  },
);

test('the offered orders give up only what they say', claims('auto.standing-orders.moments'), () => {
  const passed = RESTS.filter(({ state, seat }) => orderedAction(OFFERED, state, seat)?.type === 'pass');
  const kinds = new Set(passed.map(({ question }) => question.kind));
  expect([...kinds]).toEqual(expect.arrayContaining(['attempt', 'storm', 'phase-start', 'mover', 'mentat', 'revival']));
  for (const kind of ['plans', 'battle', 'nexus']) expect(kinds).not.toContain(kind);
  for (const { state, seat, question } of passed) {
    if (['auction', 'guild-timing', 'choam-market'].includes(question.kind)) continue;
    const named = ['karama', ...pauseCards(engine.rulesFor(state.ruleset), seat)];
    const hand = state.own[seat].hand.filter((card) => !named.includes(card));
    // To the Bene Gesserit a Worthless card is a Karama.
    const lost = realChoices(view(withOwn(state, seat, { hand }), seat).prompts).filter(
      ({ type }) => type !== 'karama',
    );
    expect(lost, `${seat} at "${question.title}"`).toEqual([]);
  }
});

test.each([
  ['dead', { fremen: { dead: ['stilgar'] } }, false],
  ['living and for sale', { rulings: { 'ghola-sale': 'living-too' } }, false],
  ['living and not for sale', {}, true],
])('Revival waits for a faction that could buy a ghola back: %s', (_name, more, passes) => {
  const state = staged({
    seats: ['tleilaxu', 'fremen', 'guild'],
    phase: 'revival',
    packs: { gholas: ['stilgar'] },
    ...more,
  });
  expect(view(state, 'fremen').prompts.some(({ type, barred }) => type === 'ask-leader' && !barred)).toBe(!passes);
  expect(passesUnder(OFFERED, view(state, null), 'fremen')).toBe(passes);
  expect(passesUnder(OFFERED, view(state, null), 'guild')).toBe(true);
});

test('a power in a battle waits for both sides, and for no bystander', claims('auto.standing-orders.moments'), () => {
  const inBattle = RESTS.filter(
    ({ state, question }) => question.kind === 'attempt' && view(state, null).frames.battle,
  );
  const asked = inBattle.map(({ state, seat }) => {
    const { aggressor, defender } = view(state, null).frames.battle;
    return { fights: [aggressor, defender].includes(seat), asked: !orderedAction(OFFERED, state, seat) };
  });
  expect(new Set(asked.map(({ fights }) => fights)).size).toBe(2);
  expect(asked.filter(({ fights, asked }) => fights !== asked)).toEqual([]);
});

test('a pause is kept for a card that is asked for, held or not', claims('auto.standing-orders.moments'), () => {
  const { state, seat } = RESTS.find(({ question }) => question.claim === 'storm.card-window');
  expect(orderedAction(OFFERED, state, seat)).toEqual({ type: 'pass' });
  expect(orderedAction({ ...OFFERED, askFor: ['weather-control'] }, state, seat)).toBeUndefined();
  expect(orderedAction({ ...OFFERED, askFor: ['hajr'] }, state, seat)).toEqual({ type: 'pass' });
});

test('each order passes its own moments, and no others', claims('auto.standing-orders.moments'), () => {
  const passedBy = (orders) => RESTS.filter(({ seen, seat }) => passesUnder({ ...NO_ORDERS, ...orders }, seen, seat));
  const kindsOf = (order) => [...new Set(passedBy({ [order]: true }).map(({ question }) => question.kind))];
  expect(kindsOf('distantPowers')).toEqual(['attempt']);
  for (const order of ['charity', 'revival', 'mentat']) expect(kindsOf(order)).toEqual([order]);
  expect(kindsOf('cardPauses')).toContain('storm');
  expect(kindsOf('fewerOffers')).toContain('choam-market');
  const orders = ['distantPowers', 'charity', 'revival', 'mentat', 'cardPauses', 'fewerOffers'];
  const alone = orders.flatMap((order) => passedBy({ [order]: true }));
  expect(new Set(alone).size).toBe(alone.length);
  expect(passedBy({ ...OFFERED, stayOut: false }).length).toBe(alone.length);
});

test('Revival waits for a force or a leader of its own', claims('auto.standing-orders.moments'), () => {
  const passes = (harkonnen, emperor = {}) => {
    const state = staged({ seats: ['emperor', 'harkonnen'], phase: 'revival', harkonnen, emperor });
    return passesUnder({ ...NO_ORDERS, revival: true }, view(state, null), 'harkonnen');
  };
  const [own, other] = [{ dead: ['feyd-rautha'] }, { dead: ['caid'] }];
  expect([passes({}), passes({}, other)]).toEqual([true, true]);
  expect([passes({ tanks: 1 }), passes(own), passes(own, other)]).toEqual([false, false, false]);
});

describe('at auction', claims('auto.standing-orders.bids'), () => {
  const position = { seats: ['emperor', 'guild', 'fremen'], phase: 'bidding' };
  const after = (...actions) =>
    actions.reduce((state, action) => apply(state, engine.awaiting(state)[0], action).state, staged(position));
  const bid = (spice) => ({ type: 'bid', answers: { spice } });
  const passes = (orders, state, spice) => {
    const [seat] = engine.awaiting(state);
    return orderedAction({ ...NO_ORDERS, ...orders }, withOwn(state, seat, { spice }), seat)?.type === 'pass';
  };

  test.for([0, 20])('with %i spice, a limit passes once the bid has reached it', (spice) => {
    expect([2, 3, 4].map((bidLimit) => passes({ bidLimit }, after(bid(3)), spice))).toEqual([true, true, false]);
  });

  test('a seat stays out of a card that it passed on, and of no other', () => {
    const pass = { type: 'pass' };
    expect(passes({ stayOut: true }, after(pass, bid(1), bid(2)), 5)).toBe(true);
    expect(passes({}, after(pass, bid(1), bid(2)), 5)).toBe(false);
    expect(passes({ stayOut: true }, after(bid(1), pass, bid(2)), 5)).toBe(false);
  });
});

describe('what is free', claims('auto.standing-orders.free'), () => {
  const seats = ['emperor', 'harkonnen'];

  test('charity is claimed where it is due, and the same seats are awaited either way', () => {
    const [poor, rich] = [0, 9].map((spice) =>
      followed(OFFERED, staged({ seats, phase: 'charity', emperor: { spice } }), 'emperor'),
    );
    expect([poor.types, rich.types]).toEqual([['charity', 'pass'], ['pass']]);
    expect(poor.state.own.emperor.spice).toBe(2);
    for (const { state } of [poor, rich]) expect(engine.awaiting(state)).toEqual(['harkonnen']);
  });

  test.for([0, 20])('with %i spice, free forces return, and the seat is asked while more could', (spice) => {
    const from = (tanks) =>
      followed(OFFERED, staged({ seats, phase: 'revival', harkonnen: { spice, tanks } }), 'harkonnen');
    expect([0, 2, 5].map((tanks) => from(tanks).types)).toEqual([['pass'], ['revive', 'pass'], ['revive']]);
    expect(from(5).state.table.players.harkonnen.tanks.normal).toBe(3);
    expect(from(5).state.own.harkonnen.spice).toBe(spice);
  });

  test('nothing is taken without its own order', () => {
    const emperor = { spice: 0, tanks: 2 };
    for (const phase of ['charity', 'revival']) {
      const state = staged({ seats, phase, emperor });
      expect(orderedAction({ ...OFFERED, [phase]: false }, state, 'emperor')).toBeUndefined();
    }
  });

  test('a starred force returns first', () => {
    const state = staged({ seats, phase: 'revival' });
    state.table.players.emperor.tanks = { normal: 2, elite: 2 };
    expect(orderedAction(OFFERED, state, 'emperor')).toEqual({ type: 'revive', answers: { forces: 0, elite: 1 } });
  });
});

test('alone, a Karama stops play only at a power that touches its holder', () => {
  const windows = RESTS.filter(({ question, state }) => question.kind === 'attempt' && !state.ruleset.modules.length);
  const stops = (orders, card) =>
    windows.filter(({ state, seat }) => !actionAlone(orders, withOwn(state, seat, { hand: [card] }), seat));
  const touching = windows.filter(({ state, seat }) => !orderedAction(OFFERED, state, seat));
  expect(stops(offeredOrders('alone'), 'shield').length).toBe(0);
  expect(stops(offeredOrders('alone'), 'karama').length).toBe(touching.length);
  expect(touching.length).toBeGreaterThan(0);
  expect(stops(NO_ORDERS, 'karama').length).toBeGreaterThan(5 * touching.length);
});

test('orders from before these existed are read whole, and a bad limit is refused', () => {
  const old = { topics: [{ id: 'guild.income', label: '' }], everyTopic: true, until: null };
  expect(ordersSchema.parse(old)).toEqual(old);
  for (const bidLimit of [-1, 1.5, 100, '3']) expect(ordersSchema.safeParse({ ...old, bidLimit }).success).toBe(false);
});
