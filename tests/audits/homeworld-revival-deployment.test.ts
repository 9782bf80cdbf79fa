import { afterEach, describe, expect, test, vi } from 'vitest';
import { apply, AfterForcesRevived, load, options, save, view } from '../../engine/internal.ts';
import { stateAfter } from '../engine/properties/staged.ts';

const MODES = ['basic', 'advanced'];

const POSITION = {
  modules: ['homeworlds'],
  seats: ['fremen', 'emperor', 'harkonnen'],
  phase: 'revival',
  fremen: { ally: 'emperor', hand: ['tleilaxu-ghola'], forces: { 'sietch-tabr': 4, 'tueks-sietch': 2 }, reserves: 3 },
  emperor: { hand: ['karama'], tanks: 5 },
};
const REVIVE = { fremen: { revive: { forces: 1, elite: 1 } }, hold: true };
const GHOLA = { fremen: { ghola: { elite: 1 } }, hold: true };

const promptOf = (state, type) => view(state, 'fremen').prompts.find((prompt) => prompt.type === type);
const choicesIn = (state, partial) => options(view(state, 'fremen'), promptOf(state, 'deploy'), partial);

afterEach(() => vi.restoreAllMocks());

describe('a return reports', () => {
  test.for([
    ['a free revival', REVIVE, { seat: 'fremen', group: { normal: 1, elite: 1 }, source: 'normal', free: 2 }],
    [
      'a revival with one free force and two paid',
      { emperor: { revive: 3 } },
      { seat: 'emperor', group: { normal: 3, elite: 0 }, source: 'normal', free: 1 },
    ],
    [
      "the Emperor's extra revival",
      { emperor: { 'fund-revival': { forces: 2, elite: 1 } } },
      { seat: 'fremen', group: { normal: 2, elite: 1 }, source: 'funded', free: 0, claim: 'emperor.ally-revival' },
    ],
    [
      'a Ghola',
      GHOLA,
      { seat: 'fremen', group: { normal: 0, elite: 1 }, source: 'card', free: 0, claim: 'card.ghola' },
    ],
    [
      "the Emperor's special Karama",
      { emperor: { 'karama-revive': { forces: 3 } } },
      { seat: 'emperor', group: { normal: 3, elite: 0 }, source: 'card', free: 0, claim: 'emperor.special-karama' },
    ],
  ])('%s', { meta: { claims: ['deploy.sources'] } }, ([, step, report]) => {
    const fired = vi.spyOn(AfterForcesRevived, 'fire');
    stateAfter('advanced', POSITION, [step]);
    expect(fired.mock.lastCall[1]).toMatchObject(report);
  });
});

describe.each(MODES)('an open offer in a %s game', (mode) => {
  test.for([
    [REVIVE, 'Fedaykin revived in the ordinary revival'],
    [GHOLA, 'Fedaykin revived by a card or an Ambassador'],
  ])('names its source to its owner (%#)', { meta: { claims: ['deploy.owner-only'] } }, ([step, words]) => {
    const state = stateAfter(mode, POSITION, [step]);
    expect(JSON.stringify(choicesIn(state, { to: 'sietch-tabr' }))).toContain(words);
  });

  test("is listed without a change, whatever others' hands hold", { meta: { claims: ['deploy.owner-only'] } }, () => {
    const [state, twin] = [['lasgun'], ['baliset']].map((hand) =>
      stateAfter(mode, { ...POSITION, harkonnen: { hand } }, [REVIVE]),
    );
    const saved = save(state);
    expect(choicesIn(state, {})).toEqual(choicesIn(twin, {}));
    expect(save(state)).toBe(saved);
  });

  test('cannot be doubled in a save', { meta: { claims: ['deploy.exactly-once'] } }, () => {
    const state = stateAfter(mode, POSITION, [REVIVE]);
    expect(load(save(state)).state).toEqual(state);
    const doubled = structuredClone(state);
    const offer = doubled.stack.at(-1);
    doubled.stack.push({ ...offer, id: ++doubled.counters.frames, on: offer.id });
    expect(load(save(doubled)).refusal).toMatchObject({
      code: 'bad-save',
      message: expect.stringContaining('doubled'),
    });
  });
});

test.for([
  ['placement', { type: 'deploy', answers: { to: 'sietch-tabr' } }],
  ['refusal', { type: 'pass' }],
])('a %s sent twice does not answer the offer beneath', { meta: { claims: ['deploy.exactly-once'] } }, ([, answer]) => {
  const state = stateAfter('basic', POSITION, [REVIVE, GHOLA]);
  const action = { ...answer, prompt: promptOf(state, answer.type).id };
  const once = apply(state, 'fremen', action).state;
  expect(promptOf(once, 'deploy')).toBeDefined();
  expect(apply(once, 'fremen', action).refusal.code).toBe('stale');
});
