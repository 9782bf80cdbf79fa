import { describe, expect, test } from 'vitest';
import { apply, EngineError, load, options, save, view } from '../../engine/index.ts';
import { stateAfter } from '../engine/properties/staged.ts';

const SEATS = ['moritani', 'ecaz', 'emperor'];
const WINDOWS = {
  ambassador: {
    denial: 'cancel.ecaz-denial',
    position: { phase: 'revival' },
    step: { ecaz: { 'place-ambassador': { token: 'ecaz', at: 'carthag' } } },
  },
  terror: {
    denial: 'cancel.moritani-denial',
    position: { phase: 'mentat' },
    step: { moritani: { 'place-terror': { token: 'robbery', at: 'carthag' } } },
  },
  duke: {
    denial: 'cancel.duke-denial',
    position: {
      phase: 'shipment',
      spice: { 'red-chasm': 8 },
      moritani: { forces: { 'sietch-tabr': 1, 'habbanya-sietch': 1, 'red-chasm': 1 } },
      emperor: { hand: ['karama'], forces: { 'sietch-tabr': 1, 'habbanya-sietch': 1 } },
    },
    step: { emperor: 'pass' },
  },
};

/** Ways in which a declared effect could have become impossible. No action in the window brings them about. */
const SPOILED = [
  ['ambassador', 'unaffordable', (state) => (state.own.ecaz.spice = 0)],
  ['ambassador', 'occupied', (state) => (state.table.packs.ambassadors.placed.carthag = 'richese')],
  ['ambassador', 'storm-bound', (state) => (state.table.storm = 11)],
  ['terror', 'occupied', (state) => (state.table.packs['terror-signs'].stacks.carthag = 1)],
  ['duke', 'dead', (state) => state.table.deadLeaders.push(...state.table.asideLeaders.splice(0))],
];

function inWindow(mode, name) {
  const { position, step } = WINDOWS[name];
  return stateAfter(mode, { seats: SEATS, emperor: { hand: ['karama'] }, ...position }, [{ ...step, hold: true }]);
}

function cancel(state) {
  return apply(state, 'emperor', { type: 'karama' });
}

describe.each(['basic', 'advanced'])('in a %s game', (mode) => {
  test.for(SPOILED)(
    'the %s is denied though %s',
    { meta: { claims: ['cancel.denial-needs-no-legality'] } },
    ([name, , spoil]) => {
      const state = inWindow(mode, name);
      spoil(state);
      expect(cancel(state).events.map(({ claim }) => claim)).toContain(WINDOWS[name].denial);
    },
  );

  test('with no battle left, spice is collected once', { meta: { claims: ['cancel.duke-successor'] } }, () => {
    const state = inWindow(mode, 'duke');
    state.table.forces = state.table.forces.filter(({ seat }) => seat !== 'emperor');
    const { table } = cancel(state).state;
    expect(table.phase).toBe('mentat');
    expect(table.spice).toEqual([{ at: 'red-chasm', amount: 6 }]);
  });

  test.for(['ambassador', 'duke'])(
    'a failure after the %s is denied spends no card',
    { meta: { claims: ['cancel.atomic'] } },
    (name) => {
      const state = inWindow(mode, name);
      state.stack[0].step = 'nowhere';
      const before = save(state);
      expect(() => cancel(state)).toThrow(EngineError);
      expect(save(state)).toBe(before);
    },
  );

  test.for(Object.keys(WINDOWS))(
    'loading, viewing and listing choices leave the %s window as it was',
    { meta: { claims: ['cancel.pure-checks'] } },
    (name) => {
      const state = inWindow(mode, name);
      const before = save(state);
      for (const seat of SEATS) {
        const seen = view(state, seat);
        for (const prompt of seen.prompts) options(seen, prompt);
      }
      expect(save(state)).toBe(before);
      expect(load(before)).toEqual({ ok: true, state });
    },
  );

  test(
    'a save that places a token already on the board is refused',
    { meta: { claims: ['cancel.malformed-save'] } },
    () => {
      const state = inWindow(mode, 'terror');
      state.own.moritani.packs.terror.arrakeen = ['robbery'];
      state.table.packs['terror-signs'].stacks.arrakeen = 1;
      expect(load(save(state)).refusal.message).toContain('somewhere else');
    },
  );
});
