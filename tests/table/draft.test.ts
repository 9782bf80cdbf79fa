import { expect, test } from 'vitest';
import { apply, view } from '../../engine/index.ts';
import { draftOf, reasonsOf } from '../../site/src/table/prompt/draft.ts';
import { suggestionsFor } from '../../site/src/table/prompt/suggestions.ts';
import { stateOf } from '../../site/src/table/session/session.ts';
import { BATTLE, sessionOf, SHIPMENT } from './positions.ts';

function drafted(fixture, type, choices) {
  const state = stateOf(sessionOf(fixture));
  const seen = view(state, 'emperor');
  const prompt = seen.prompts.find((one) => one.type === type);
  return { state, ...draftOf(seen, prompt, choices, suggestionsFor(seen, prompt)) };
}

test('a draft fills in what is settled and stops at the first real choice', () => {
  const { rows, complete } = drafted(SHIPMENT, 'ship', {});
  expect(rows.map(({ field, value }) => [field.name, value])).toEqual([
    ['from', 'reserves'],
    ['to', undefined],
  ]);
  expect(complete).toBe(false);
});

test('a complete draft is an answer that the engine accepts, with its summary', () => {
  const { state, answers, complete, summary } = drafted(SHIPMENT, 'ship', { to: 'carthag', forces: 5 });
  expect([complete, summary]).toEqual([true, 'Costs 5 spice.']);
  expect(apply(state, 'emperor', { type: 'ship', answers })).toMatchObject({
    state: { own: { emperor: { spice: 1 } } },
  });
});

test('changing an earlier field brings a later number back within reach', () => {
  expect(drafted(SHIPMENT, 'ship', { to: 'red-chasm', forces: 5 }).answers.forces).toBe(3);
});

test('a barred choice is not taken, and barred values share their reason', () => {
  const { rows } = drafted(SHIPMENT, 'ship', { to: 'cielago-east:4' });
  expect(rows.at(-1).value).toBeUndefined();
  const storm = reasonsOf(rows.at(-1).field).find(({ values }) => values.includes('cielago-east:4'));
  expect(storm.refusal.message).toMatch(/storm/i);
});

test('a plan starts whole: the strongest leader, no cards and nothing dialed', () => {
  expect(drafted(BATTLE, 'plan', {})).toMatchObject({
    complete: true,
    answers: { leader: 'hasimir-fenring', weapon: 'none', defense: 'none', dial: 0 },
  });
});

test('a card moved to the weapon slot leaves the defense slot', () => {
  expect(drafted(BATTLE, 'plan', { defense: 'baliset' }).answers.defense).toBe('baliset');
  expect(drafted(BATTLE, 'plan', { defense: 'baliset', weapon: 'baliset' }).answers.defense).toBe('none');
});
