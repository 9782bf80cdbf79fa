import { afterEach, describe, expect, test, vi } from 'vitest';
import { apply, ForcesRevived, load, options, save, view } from '../../engine/index.ts';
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
    const fired = vi.spyOn(ForcesRevived, 'fire');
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

describe('waiting for other factions, cards and rooms', () => {
  test.todo('deploy.sources: three Nexus cards report their returns', { meta: { claims: ['deploy.sources'] } });
  test.todo('deploy.sources: high Ix reports its free Suboids, and elites by type', {
    meta: { claims: ['deploy.sources'] },
  });
  test.todo('deploy.not-a-return: a foreign ghola', { meta: { claims: ['deploy.not-a-return'] } });
  test.todo('deploy.not-a-return: an Ixian substitution', { meta: { claims: ['deploy.not-a-return'] } });
  test.todo('deploy.not-a-return: a Face Dancer replacement', { meta: { claims: ['deploy.not-a-return'] } });
  test.todo('southern-hemisphere.high-scope: a Fedaykin revived by a Nexus card', {
    meta: { claims: ['southern-hemisphere.high-scope'] },
  });
  test.todo('deploy.tleilax: the free group goes to one territory or world', { meta: { claims: ['deploy.tleilax'] } });
  test.todo('deploy.tleilax: paid, Ghola and Ambassador returns stay', { meta: { claims: ['deploy.tleilax'] } });
  test.todo('deploy.no-return-no-offer: La La La', { meta: { claims: ['deploy.no-return-no-offer'] } });
  test.todo('deploy.no-return-no-offer: the Tleilaxu stop', { meta: { claims: ['deploy.no-return-no-offer'] } });
  test.todo('deploy.no-return-no-offer: a cancelled La La La resumes at the same price', {
    meta: { claims: ['deploy.no-return-no-offer'] },
  });
  test.todo('deploy.frozen-price: low Tleilax income is judged as Revival begins', {
    meta: { claims: ['deploy.frozen-price'] },
  });
  test.todo('deploy.not-a-shipment: no Heighliner income', { meta: { claims: ['deploy.not-a-shipment'] } });
  test.todo('deploy.not-a-shipment: no further Tleilaxu revival income', {
    meta: { claims: ['deploy.not-a-shipment'] },
  });
  test.todo(
    "deploy.homeworld-entry: Tleilax's group obeys a world's limits, changes its occupation and provokes nothing",
    { meta: { claims: ['deploy.homeworld-entry'] } },
  );
  test.todo('deploy.income-once: Tleilaxu revival income, allowed or cancelled', {
    meta: { claims: ['deploy.income-once'] },
  });
  test.todo('deploy.income-once: Axlotl income', { meta: { claims: ['deploy.income-once'] } });
  test.todo("deploy.ghola-parent: the Tleilaxu's own reward", { meta: { claims: ['deploy.ghola-parent'] } });
  test.todo('deploy.ghola-parent: an interrupted CHOAM sale resumes', { meta: { claims: ['deploy.ghola-parent'] } });
  test.todo('deploy.other-interruptions: a Richese gift', { meta: { claims: ['deploy.other-interruptions'] } });
  test.todo('deploy.other-interruptions: a Richese purchase', { meta: { claims: ['deploy.other-interruptions'] } });
  test.todo('deploy.other-interruptions: the Nullentropy Box', { meta: { claims: ['deploy.other-interruptions'] } });
  test.todo('deploy.exactly-once: two workers of a room race one answer', {
    meta: { claims: ['deploy.exactly-once'] },
  });
  test.todo('deploy.destination-scope: the Hidden Mobile Stronghold', {
    meta: { claims: ['deploy.destination-scope'] },
  });
  test.todo("deploy.destination-scope: Tleilax's choice of worlds", { meta: { claims: ['deploy.destination-scope'] } });
});
