import { expect, test } from 'vitest';
import { engine } from '../../engine/dune.ts';
import { redeal } from '../../engine/redeal.ts';
import { setupOf, stagePosition } from '../../engine/staging/position.ts';

test('a redeal draws afresh only the Discovery tokens that nobody has seen', () => {
  const position = {
    seats: ['emperor', 'fremen'],
    modules: ['discoveries'],
    phase: 'mentat',
    packs: {
      discoveries: { 'gara-kulon': 'shrine', 'pasty-mesa:7': 'spice-stash' },
      'discoveries-spent': ['treachery-card-stash'],
    },
  };
  const { state } = engine.createGame(setupOf(position, 'basic'), (game) => stagePosition(game, position));
  const deals = Array.from({ length: 40 }, (_, seed) => redeal(state, String(seed)));
  const facesAt = (at) => new Set(deals.map(({ hidden }) => hidden.packs.discoveries[at]));

  expect(facesAt('gara-kulon')).toEqual(new Set(['shrine']));
  expect(facesAt('pasty-mesa:7')).toEqual(new Set(['spice-stash', 'ornithopter-token', 'orgiz-processing-station']));
  for (const deal of deals) expect(engine.brokenInvariant(deal)).toBeUndefined();
});
