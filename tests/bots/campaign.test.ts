import { expect, test } from 'vitest';
import { chanceOfAtLeast } from '../../engine/bots/campaign/tenure.ts';
import { createBot } from '../../engine/bots/index.ts';
import { view } from '../../engine/index.ts';
import { stateAfter } from '../engine/properties/staged.ts';

test.each([
  [0, [0.3], 1],
  [1, [0.5, 0.5], 0.75],
  [2, [0.5, 0.5, 0.5], 0.5],
  [3, [1, 0.5, 0.2], 0.1],
  [3, [1, 1], 0],
])('at least %i of %j has a chance of %d', (goal, chances, chance) => {
  expect(chanceOfAtLeast(goal, chances)).toBeCloseTo(chance);
});

test.each(['hard', 'brutal'])('%s ships against the weakest stronghold of a side that is about to win', (level) => {
  const position = {
    seats: ['emperor', 'harkonnen', 'atreides'],
    phase: 'shipment',
    emperor: { spice: 15 },
    harkonnen: { forces: { carthag: 9, arrakeen: 9, 'habbanya-sietch': 1 } },
    atreides: { forces: { 'polar-sink': 10 } },
  };
  const state = stateAfter('basic', position, [{ expect: { awaiting: ['emperor'] } }]);
  expect(createBot(level, 1).act(view(state, 'emperor'))).toMatchObject({
    type: 'ship',
    answers: { to: 'habbanya-sietch' },
  });
});
