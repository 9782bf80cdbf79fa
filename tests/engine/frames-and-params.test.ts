import { expect, test } from 'vitest';
import { BattleFrame, createGame, paramsOf, payForm, planForm, shown, view } from '../../engine/internal.ts';
import { TraitorChoice } from '../../engine/phases/index.ts';
import { checkExpectation } from '../../engine/staging/expectations.ts';

// A new game waits for both seats to choose a traitor.
const { state } = createGame({ factions: ['atreides', 'emperor'], seed: 1 });

test('a frame shows itself only while it is open', () => {
  expect(shown(view(state, 'atreides'), TraitorChoice)).toEqual({ sealed: [], mine: null });
  expect(shown(view(state, 'atreides'), BattleFrame)).toBeUndefined();
});

test('a prompt cannot be read by the form of another action', () => {
  const prompt = { type: 'pay', params: { price: 3 } };
  expect(paramsOf(prompt, planForm, payForm)).toEqual({ price: 3 });
  expect(() => paramsOf(prompt, planForm)).toThrow('A "pay" prompt was read as "plan".');
});

test.each(['frames', 'business'])('a fixture finds an open frame under "%s"', (word) => {
  const passes = (value) =>
    checkExpectation(state, [], { atreides: { sees: { [`${word}.traitor-choice`]: value } } })[0].passed;
  expect(passes({ sealed: [], mine: null })).toBe(true);
  expect(passes(null)).toBe(false);
});
