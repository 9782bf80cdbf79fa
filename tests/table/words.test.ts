import { expect, test } from 'vitest';
import { engine } from '../../engine/index.ts';
import { slicesOf } from '../../site/src/table/facts.ts';
import { stateOf } from '../../site/src/table/session/session.ts';
import { groupText, rangesText, withNames } from '../../site/src/table/words.ts';
import { BATTLE, sessionOf } from './positions.ts';

const { ruleset, table } = stateOf(sessionOf(BATTLE));
const scene = { rules: engine.rulesFor({ ...ruleset, factions: ['atreides', 'bene-gesserit', 'guild'] }), table };

test('slices are put in words, and empty ones are left out', () => {
  const packs = { prediction: { faction: 'guild', turn: 4 }, 'auction-peek': null, notebook: [], 'battle-losses': 0 };
  expect(slicesOf(scene, packs)).toEqual([['Prediction', 'Spacing Guild wins on turn 4']]);
});

test('a slice that the table has never met is still words', () => {
  expect(slicesOf(scene, { 'hidden-envoys': [{ at: 'carthag', count: 2, shown: false }] })).toEqual([
    ['Hidden envoys', 'At: Carthag, Count: 2'],
  ]);
});

test('groups and runs of numbers read short', () => {
  expect([
    groupText({ normal: 0, elite: 0 }),
    groupText({ normal: 0, elite: 2 }),
    groupText({ normal: 3, elite: 1 }),
  ]).toEqual(['0', '2★', '3 + 1★']);
  expect(rangesText([0, 1, 3, 4, 5, 9])).toBe('0, 1, 3 to 5 and 9');
});

test("an expectation's ids get their names, and claims are left alone", () => {
  expect(withNames(scene.rules, 'guild, maula-pistol, guild.income, 3')).toBe(
    'Spacing Guild, Maula Pistol, guild.income, 3',
  );
});
