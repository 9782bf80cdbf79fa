import { describe, expect, test } from 'vitest';
import * as bots from '../../engine/bots/index.ts';
import { engine } from '../../engine/index.ts';
import { heardBy, perspectiveOf } from '../../site/src/table/session/perspective.ts';
import {
  act,
  historyOf,
  isPlayable,
  passAll,
  skipIdle,
  stateOf,
  turnTo,
  undo,
} from '../../site/src/table/session/session.ts';
import { botMove } from './bot-move.ts';
import { accountsOf } from '../../site/src/table/war/account.ts';
import { BATTLE, COLLECTION, sessionOf, SHIPMENT } from './positions.ts';

const SEATS = BATTLE.position.seats;
const plan = (session, seat, answers) => act(session, seat, { type: 'plan', answers }, 'reader').session;
const revealed = (fixture = BATTLE) =>
  plan(plan(sessionOf(fixture), 'emperor', { leader: 'caid', dial: 5 }), 'harkonnen', {
    leader: 'feyd-rautha',
    dial: 0,
  });

describe('pages', () => {
  test('the staged position comes first only when opening the phase changes it', () => {
    expect(sessionOf(SHIPMENT).pages.map(({ kind }) => kind)).toEqual(['opening', 'step']);
    const collection = sessionOf(COLLECTION);
    expect(collection.pages.map(({ kind, state }) => [kind, state.own.emperor.spice])).toEqual([
      ['staged', 0],
      ['opening', 4],
      ['step', 4],
    ]);
    expect(isPlayable(collection)).toBe(false);
  });

  test('play starts at the first real choice, and no event is lost or told twice', () => {
    const { pages } = sessionOf({ ...SHIPMENT, position: { ...SHIPMENT.position, seats: ['emperor', 'atreides'] } });
    expect(engine.view(pages[0].state, null).question.kind).toBe('mover');
    const { publicEvents, privateEvents } = pages[1].state.counters;
    expect(heardBy('atreides', pages)).toHaveLength(publicEvents + privateEvents.atreides);
  });
});

describe('free play', () => {
  test('a refusal is returned with its claim', () => {
    const tried = act(sessionOf(BATTLE), 'emperor', { type: 'plan', answers: { leader: 'caid', dial: 6 } }, 'reader');
    expect(tried).toMatchObject({ ok: false, refusal: { claim: 'battle.dial' } });
  });

  test('idle windows are skipped, but not one in which a seat can act', () => {
    expect(stateOf(skipIdle(revealed(), SEATS)).table.phase).toBe('mentat');
    const emperor = { ...BATTLE.position.emperor, traitors: ['feyd-rautha'] };
    const session = skipIdle(revealed({ ...BATTLE, position: { ...BATTLE.position, emperor } }), SEATS);
    expect(engine.awaiting(stateOf(session))).toEqual(['emperor']);
  });

  test('undo takes back one move of the reader with the passes that followed it', () => {
    const before = revealed();
    const pause = skipIdle(before, SEATS);
    expect(passAll(pause, SEATS).moves.length).toBeGreaterThan(pause.moves.length + 1);
    expect(undo(passAll(pause, SEATS))).toEqual(pause);
    expect(engine.awaiting(stateOf(undo(skipIdle(before, SEATS))))).toEqual(['harkonnen']);
  });

  test('a battle that one click resolved is still shown, with its winner', () => {
    const battlesOf = (session) => {
      const { ruleset, table } = stateOf(session);
      const scene = { rules: engine.rulesFor(ruleset), table };
      return accountsOf(scene, heardBy('spectator', historyOf(session))).map(({ battle }) => battle);
    };
    expect(battlesOf(skipIdle(revealed(), SEATS))).toMatchObject([
      { winner: 'emperor', plans: { harkonnen: { leader: 'feyd-rautha' } } },
    ]);
    expect(battlesOf(turnTo(sessionOf(BATTLE).pages, 2))).toEqual([]);
  });

  test('bots play only their own seats, and undo passes over their moves', () => {
    const seats = { harkonnen: bots.LEVELS[0], guild: bots.LEVELS[0] };
    const start = sessionOf(BATTLE);
    const answered = botMove(plan(start, 'emperor', { leader: 'caid', dial: 1 }), seats);
    expect(answered.moves.map(({ by }) => by)).toEqual(['reader', 'bot']);
    expect(undo(answered)).toEqual(start);
    expect(botMove(sessionOf(SHIPMENT), { harkonnen: bots.LEVELS[0] })).toBeUndefined();
  });
});

describe('perspectives', () => {
  const state = stateOf(plan(sessionOf(BATTLE), 'emperor', { leader: 'caid', weapon: 'crysknife', dial: 1 }));

  test('seeing all, the controls follow the awaited seat unless another is picked', () => {
    expect(perspectiveOf(state, 'all', SEATS).view.seat).toBe('harkonnen');
    expect(perspectiveOf(state, 'all', SEATS, 'guild').view.seat).toBe('guild');
    expect(perspectiveOf(state, 'all', ['emperor']).view.seat).not.toBe('harkonnen');
  });

  test("a seat and a spectator are given no other's secret", () => {
    expect(JSON.stringify(perspectiveOf(state, 'emperor', SEATS))).toContain('crysknife');
    for (const eyes of ['harkonnen', 'spectator'])
      expect(JSON.stringify(perspectiveOf(state, eyes, SEATS))).not.toMatch(/crysknife|baliset/);
  });

  test("a bot's seat can be watched but not played", () => {
    expect(perspectiveOf(state, 'harkonnen', ['emperor']).view).toMatchObject({ seat: 'harkonnen', prompts: [] });
  });

  test('a private line is heard by its audience and by one who sees all', () => {
    const history = historyOf(
      sessionOf({ ...SHIPMENT, position: { ...SHIPMENT.position, seats: ['emperor', 'atreides'] } }),
    );
    const whispers = (eyes) => heardBy(eyes, history).filter(({ audience }) => audience).length;
    expect(['all', 'atreides', 'emperor', 'spectator'].map(whispers)).toEqual([1, 1, 0, 0]);
  });
});
