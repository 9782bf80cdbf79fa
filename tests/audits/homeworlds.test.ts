import { describe, expect, test } from 'vitest';
import { inStorm, isHigh, SECTORS, view, worldsInPlay, engine } from '../../engine/index.ts';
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

describe('waiting for other factions and options', () => {
  test.todo('homeworld.figures: Ix, Tleilax, Tupile and Richese', { meta: { claims: ['homeworld.figures'] } });
  test.todo('homeworld.low-charity: the extra spice never comes from CHOAM', {
    meta: { claims: ['homeworld.low-charity'] },
  });
  test.todo("homeworld.heighliners: shipping to a world activates the token, except the Guild's own", {
    meta: { claims: ['homeworld.heighliners'] },
  });
  test.todo('homeworld.face-dancers: they are revealed on no world but Tleilax', {
    meta: { claims: ['homeworld.face-dancers'] },
  });
  test.todo(
    'q.low-charity-inflation: Inflation does not double the extra spice, and an occupied Tupile keeps its bonuses',
    { meta: { claims: ['q.low-charity-inflation'] } },
  );
});
