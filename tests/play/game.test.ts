import { describe, expect, test } from 'vitest';
import { engine, NO_ORDERS, save } from '../../engine/index.ts';
import { shownSeat } from '../../site/src/play/game/curtain.ts';
import { recordOf, sessionOf } from '../../site/src/play/saves/record.ts';
import {
  amongPeople,
  deal,
  FIRST_PLAN,
  planOf,
  roomFor,
  setupOf,
  withFaction,
} from '../../site/src/play/setup/plan.ts';
import { EARLIER_UNDOS, fold, RECENT_MOVES } from '../../site/src/table/session/fold.ts';
import { PLAY_EVERY_SEAT, settle, withOrders } from '../../site/src/table/session/preferences.ts';
import { act, passAll, stateOf, turnTo, undo } from '../../site/src/table/session/session.ts';
import { botMove } from '../table/bot-move.ts';
import { BATTLE, sessionOf as staged } from '../table/positions.ts';
import { dealt, playOn, SMALL } from './games.ts';

const PEOPLE = { ...SMALL, places: SMALL.places.map((place) => ({ ...place, bot: null })) };

describe('the new-game form', () => {
  test('a seed fixes the draw and the deal, and a blank one does not', () => {
    const plan = {
      ...FIRST_PLAN,
      places: FIRST_PLAN.places.map((place, at) => (at ? { ...place, faction: null } : place)),
    };
    const record = dealt({ ...plan, seed: 'a' });
    const { factions } = record.state.ruleset;
    expect([factions[0], new Set(factions).size]).toEqual(['atreides', 6]);
    expect(Object.keys(record.preferences.bots)).toEqual(factions.slice(1));
    expect(dealt({ ...plan, seed: ' a ' })).toEqual(record);
    expect(setupOf({ ...plan, seed: 'b' }).factions).not.toEqual(factions);
    expect(dealt(FIRST_PLAN).state.random).not.toEqual(dealt(FIRST_PLAN).state.random);
  });

  test('among people, payments are confirmed unless the form says otherwise', () => {
    const reading = (plan) => dealt(plan).state.ruleset.rulings['confirm-payment'];
    const waived = { ...PEOPLE, rulings: { 'confirm-payment': 'when-needed' } };
    expect([SMALL, PEOPLE, waived].map(reading)).toEqual(['when-needed', 'always', 'when-needed']);
    const carried = engine.load(save(amongPeople(dealt().state))).state;
    expect(carried.ruleset.rulings['confirm-payment']).toBe('always');
  });

  test('a refused combination names its rule', () => {
    expect(deal({ ...SMALL, modules: ['stronghold-cards'] }).refusal.claim).toBe('strongholds.module');
  });

  test('a ruling goes with the faction that brought it', () => {
    const { rulings } = planOf(dealt({ ...SMALL, advanced: true, places: withFaction(SMALL.places, 2, 'moritani') }));
    expect(engine.check({ ...dealt().state.ruleset, rulings }).ok).toBe(false);
    expect(deal({ ...SMALL, rulings }).ok).toBe(true);
  });

  test('picking a seated faction swaps two seats', () => {
    const places = withFaction(SMALL.places, 0, 'emperor');
    expect(places.map(({ faction }) => faction)).toEqual(['emperor', 'harkonnen', 'atreides']);
    expect(places[0].bot).toBeNull();
  });

  test('a room gets the table, and not the seed', () => {
    expect(roomFor(SMALL)).toEqual({
      ruleset: {
        factions: ['atreides', 'harkonnen', 'emperor'],
        advanced: false,
        modules: [],
        rulings: dealt(SMALL).state.ruleset.rulings,
      },
      bots: { harkonnen: 'medium', emperor: 'medium' },
      seat: 'atreides',
    });
  });
});

describe('a long game', () => {
  const record = dealt({ ...FIRST_PLAN, seed: 'long' });
  let most = 0;
  const whole = playOn(record, 500);
  const folded = playOn(record, 500, (session) => {
    const kept = fold(session);
    most = Math.max(most, kept.moves.length);
    return kept;
  });

  test('keeps a bounded number of states, and loses no event', () => {
    expect(whole.moves.length).toBeGreaterThan(500);
    expect(most).toBe(RECENT_MOVES + EARLIER_UNDOS);
    expect(recordOf(folded, record.preferences)).toEqual(recordOf(whole, record.preferences));
  });

  test('takes back twenty moves just as if every state had been kept', () => {
    const back = (session) => Array.from({ length: EARLIER_UNDOS }).reduce(undo, session);
    expect(recordOf(back(folded), record.preferences)).toEqual(recordOf(back(whole), record.preferences));
  });

  test('a bot asked the same question chooses anew in another game, and later in the same one', () => {
    const { state } = dealt({ ...SMALL, places: [SMALL.places[0], { faction: 'bene-gesserit', bot: 'easy' }] });
    const prediction = (change) =>
      JSON.stringify(
        botMove(sessionOf({ state: { ...state, ...change }, chronicle: [] }), { 'bene-gesserit': 'random' }).moves[0]
          .action.answers,
      );
    const tries = [1, 2, 3, 4, 5, 6];
    const games = tries.map((word) => prediction({ random: { ...state.random, key: state.random.key.with(0, word) } }));
    const times = tries.map((count) =>
      prediction({ counters: { ...state.counters, actions: { ...state.counters.actions, 'bene-gesserit': count } } }),
    );
    expect(new Set(games).size).toBeGreaterThan(1);
    expect(new Set(times).size).toBeGreaterThan(1);
  });
});

describe('passing without a click', () => {
  const plan = (session, seat, answers) => act(session, seat, { type: 'plan', answers }, 'reader').session;
  const revealed = (traitors) => {
    const position = { ...BATTLE.position, emperor: { ...BATTLE.position.emperor, traitors } };
    const sealed = plan(staged({ ...BATTLE, position }), 'emperor', { leader: 'caid', dial: 5 });
    return plan(sealed, 'harkonnen', { leader: 'feyd-rautha', dial: 0 });
  };
  const awaited = (session, preferences) => engine.awaiting(stateOf(settle(session, preferences, 'game')));
  const ALONE = { ...PLAY_EVERY_SEAT, bots: { harkonnen: 'easy', guild: 'easy' } };

  test(
    'at a shared screen, who is awaited does not depend on a hand',
    { meta: { claims: ['auto.hand-independent'] } },
    () => {
      const [without, holding] = [revealed(['umman-kudu']), revealed(['feyd-rautha'])];
      expect(awaited(without, PLAY_EVERY_SEAT)).toContain('emperor');
      expect(awaited(without, PLAY_EVERY_SEAT)).toEqual(awaited(holding, PLAY_EVERY_SEAT));
      expect(awaited(without, ALONE)).not.toContain('emperor');
      expect(awaited(holding, ALONE)).toContain('emperor');
      expect(awaited(without, { ...ALONE, everyWindow: true })).toContain('emperor');
    },
  );

  test('passing together never gives up a traitor call', () => {
    const session = revealed(['feyd-rautha']);
    expect(passAll(session, ['emperor', 'harkonnen'])).toBe(session);
  });

  test('alone, an auction waits only for one who can bid', () => {
    const stops = (spice) => {
      const position = { seats: BATTLE.position.seats, phase: 'bidding', emperor: { spice } };
      const { pages } = staged({ ...BATTLE, position, steps: [{ hold: true, expect: { phase: 'bidding' } }] });
      const session = playOn({ state: pages.at(-1).state, chronicle: [], preferences: ALONE }, 8);
      return session.moves.some(({ by }) => by === 'reader');
    };
    expect([0, 20].map(stops)).toEqual([false, true]);
  });

  test('an order passes for the seat that gave it, and for no other', () => {
    const fixture = {
      ...BATTLE,
      position: { seats: BATTLE.position.seats, phase: 'mentat' },
      steps: [{ hold: true, expect: { phase: 'mentat' } }],
    };
    const pause = turnTo(staged(fixture).pages, 1);
    const { turn, phase } = stateOf(pause).table;
    const ordered = withOrders(PLAY_EVERY_SEAT, 'guild', { ...NO_ORDERS, until: { turn, phase } });
    expect(awaited(pause, PLAY_EVERY_SEAT)).toContain('guild');
    expect(awaited(pause, ordered).toSorted()).toEqual(['emperor', 'harkonnen']);
  });
});

describe('the curtain', () => {
  const people = ['atreides', 'guild'];
  const holder = { seat: 'atreides', outOfTurn: false };

  test.each([
    ['is down until somebody takes the screen', people, ['atreides'], null, null],
    ['stays up while the holder is awaited', people, ['guild', 'atreides'], holder, 'atreides'],
    ['stays up while only bots are', people, ['emperor'], holder, 'atreides'],
    ['falls when another person is', people, ['emperor', 'guild'], holder, null],
    ['stays up for one who looks out of turn', people, ['guild'], { ...holder, outOfTurn: true }, 'atreides'],
    ['falls when the seat goes to a bot', ['guild', 'fremen'], ['atreides'], holder, null],
    ['is not there for one person', ['guild'], ['emperor'], null, 'guild'],
  ])('%s', (_name, seats, awaiting, taken, shown) => {
    expect(shownSeat(seats, awaiting, taken)).toBe(shown);
  });
});
