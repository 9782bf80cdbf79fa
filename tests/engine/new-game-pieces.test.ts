// These rules act while a game is being made, which a fixture counts as staging.
import { expect, test } from 'vitest';
import { createGame, engine, reservesOf } from '../../engine/index.ts';

const newGame = (factions, modules = []) => createGame({ factions, modules, seed: 1 }).state;

test('the Duke starts set aside, once, with Ecaz or Moritani', { meta: { claims: ['duke.setup'] } }, () => {
  const aside = (...factions) => newGame(['emperor', ...factions]).table.asideLeaders;
  expect([aside('ecaz'), aside('moritani'), aside('ecaz', 'moritani')]).toEqual(new Array(3).fill(['duke-vidal']));
  expect(aside('guild')).toEqual([]);
});

test('the three Ecaz cards make a deck of 36, whoever plays', { meta: { claims: ['ecaz-cards.module'] } }, () => {
  const deck = (modules) => newGame(['emperor', 'guild'], modules).hidden.treacheryDeck;
  expect([deck([]).length, deck(['ecaz-cards']).length]).toEqual([33, 36]);
  expect(deck(['ecaz-cards'])).toEqual(expect.arrayContaining(['recruits', 'reinforcements', 'harass-and-withdraw']));
});

test(
  'with Homeworlds, the Fremen alone have starred forces in the Basic game',
  { meta: { claims: ['homeworld.fremen-basic'] } },
  () => {
    const starred = (modules) => {
      const { ruleset, table } = newGame(['fremen', 'emperor'], modules);
      return ruleset.factions.map((seat) => reservesOf({ rules: engine.rulesFor(ruleset), table }, seat).elite);
    };
    expect(starred(['homeworlds'])).toEqual([3, 0]);
    expect(starred([])).toEqual([0, 0]);
  },
);
