import { expect, test } from 'vitest';
import { inStorm, SECTORS, view, engine } from '../../engine/internal.ts';
import { isHigh, worldsInPlay } from '../../engine/modules/homeworlds/worlds.ts';
import { stateAfter } from '../engine/properties/staged.ts';

/** World, native, least high population, battle figure when high and when low, income. */
const CARDS = [
  ['caladan', 'atreides', 6, 2, 2, 2],
  ['giedi-prime', 'harkonnen', 7, 2, 2, 2],
  ['southern-hemisphere', 'fremen', 3, 2, 2, 0],
  ['junction', 'guild', 5, 2, 2, 2],
  ['wallach-ix', 'bene-gesserit', 11, 3, 2, 1],
  ['kaitain', 'emperor', 5, 2, 3, 2],
  ['salusa-secundus', 'emperor', 2, 3, 2, 0],
  ['ecaz-world', 'ecaz', 7, 2, 2, 2],
  ['grumman', 'moritani', 8, 2, 2, 2],
  ['ix', 'ixians', 5, 2, 2, 2],
  ['tleilax', 'tleilaxu', 9, 2, 2, 2],
  ['tupile', 'choam', 11, 2, 2, 2],
  ['richese-world', 'richese', 10, 2, 2, 1],
];

function sceneOf(position) {
  const state = stateAfter('advanced', { modules: ['homeworlds'], phase: 'revival', ...position }, [{ expect: {} }]);
  return { rules: engine.rulesFor(state.ruleset), table: view(state, null).table };
}

test.for(CARDS)(
  '%s has the figures of its card',
  { meta: { claims: ['homeworld.figures', 'homeworld.threshold'] } },
  ([id, native, threshold, high, low, income]) => {
    const seats = [native, native === 'guild' ? 'atreides' : 'guild'];
    const holding = (count) =>
      sceneOf({ seats, [native]: { reserves: id === 'salusa-secundus' ? { elite: count } : count } });
    expect(worldsInPlay(holding(threshold))).toContainEqual({ id, native, threshold, battle: { high, low }, income });
    expect(isHigh(holding(threshold), id)).toBe(true);
    expect(isHigh(holding(threshold - 1), id)).toBe(false);
  },
);

test('no storm reaches a world', { meta: { claims: ['homeworld.not-territory'] } }, () => {
  for (let storm = 1; storm <= SECTORS; storm++)
    expect(inStorm(sceneOf({ seats: ['atreides', 'guild'], storm }), 'caladan')).toBe(false);
});

test('without the option there are no worlds', { meta: { claims: ['homeworld.module'] } }, () => {
  expect(worldsInPlay(sceneOf({ seats: ['atreides', 'guild'], modules: [] }))).toEqual([]);
});
