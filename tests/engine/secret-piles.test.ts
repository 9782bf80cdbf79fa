import { expect, test } from 'vitest';
import * as z from 'zod';
import { SecretPiles } from '../../engine/board/index.ts';
import { engine, packs, redeal } from '../../engine/index.ts';
import { defineSlice, Engine, slicesIn } from '../../engine/kernel/index.ts';
import { dune } from '../../engine/phases/index.ts';
import { play } from '../../engine/staging/index.ts';

/** The hidden slices that `redeal` would neither deal again nor know to leave, with each pack in play alone. */
function undeclared(all) {
  const { rulesFor } = new Engine(dune, all);
  return all.flatMap(({ id }) =>
    [false, true].flatMap((advanced) => {
      const rules = rulesFor({ factions: [id], modules: [id], advanced, rulings: {} });
      return slicesIn(rules, 'hidden').flatMap((slice) => (rules.find(SecretPiles, slice.id) ? [] : slice.id));
    }),
  );
}

test('every hidden slice is among the secret piles', () => {
  expect(undeclared(packs)).toEqual([]);
  const deck = defineSlice({ id: 'omens', zone: 'hidden', schema: z.array(z.string()), initial: () => [] });
  expect(undeclared([{ id: 'house', name: 'House', kind: 'module', parts: [], advanced: [deck] }])).toEqual(['omens']);
});

test('stacked skills outlast a redeal only for whoever has the position', () => {
  const stacked = { 'skill-deck': ['mentat', 'smuggler'] };
  const position = { seats: ['atreides', 'guild'], modules: ['leader-skills'], phase: 'shipment', packs: stacked };
  const { staged, opening } = play({ mode: 'basic', branch: null, position, steps: [], paths: [] });
  expect(redeal(opening.state, 'a', { position, states: [staged] }).hidden.packs).toMatchObject(stacked);
  const dealt = redeal(opening.state, 'a');
  expect(dealt.hidden.packs['skill-deck']).toEqual([]);
  expect(engine.brokenInvariant(dealt)).toBeUndefined();
});
