import { expect, test } from 'vitest';
import { createBot } from '../../engine/bots/index.ts';
import { view } from '../../engine/index.ts';
import { stateAfter } from '../engine/properties/staged.ts';
import { actionsOf, answersTo } from './staged.ts';

const choice = (level, seat, position, steps, mode = 'basic') =>
  createBot(level, 1).act(view(stateAfter(mode, position, steps), seat));

test('hard opens the bidding at 1, where medium jumps', () => {
  const position = { seats: ['harkonnen', 'emperor'], phase: 'bidding', harkonnen: { spice: 20 } };
  const bid = (level) => choice(level, 'harkonnen', position, [{ expect: { awaiting: ['harkonnen'] } }]).answers.spice;
  expect(bid('hard')).toBe(1);
  expect(bid('medium')).toBeGreaterThan(1);
});

test.each([
  ['medium', 4, 'accompany'],
  ['brutal', 4, 'pass'],
  ['brutal', 5, 'accompany'],
])('as the Bene Gesserit, %s with %i in reserves answers a shipment by %s', (level, reserves, type) => {
  const position = { seats: ['emperor', 'bene-gesserit'], phase: 'shipment', 'bene-gesserit': { reserves } };
  const steps = [{ emperor: { ship: { to: 'carthag', forces: 2 } }, hold: true }];
  expect(choice(level, 'bene-gesserit', position, steps).type).toBe(type);
});

test('hard sets spice aside in Bidding, and keeps back its own fare and the price of a card', () => {
  const actions = actionsOf('hard', 'harkonnen', {
    seats: ['harkonnen', 'atreides', 'fremen'],
    phase: 'bidding',
    harkonnen: { ally: 'atreides', spice: 22, reserves: 10 },
  });
  expect(answersTo('aid', actions)[0]).toEqual({ spice: 7 });
});
