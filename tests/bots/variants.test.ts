import { expect, test } from 'vitest';
import { createBot } from '../../engine/bots/index.ts';
import { apply, view } from '../../engine/index.ts';
import { stateAfter } from '../engine/properties/staged.ts';

const choice = (level, seat, position) =>
  createBot(level, 1).act(view(stateAfter('basic', position, [{ expect: { phase: position.phase } }]), seat));

const NEXUS = { phase: 'spice-blow', 'last-blows': ['red-chasm'], 'spice-deck': ['shai-hulud', 'broken-land'] };

test.each(['medium', 'hard', 'brutal'])('%s takes the Shield Wall to win, once it counts', (level) => {
  const full = { spice: 0, reserves: 0 };
  const takesWall = (worms) => {
    const position = {
      seats: ['emperor', 'harkonnen', 'atreides'],
      modules: ['shield-wall-stronghold'],
      phase: 'shipment',
      storm: 8,
      packs: { 'worms-seen': worms },
      emperor: { forces: { 'sietch-tabr': 7, 'habbanya-sietch': 7 } },
      harkonnen: { ...full, forces: { carthag: 20 } },
      atreides: { ...full, forces: { arrakeen: 10, 'tueks-sietch': 10 } },
    };
    const bot = createBot(level, 1);
    let state = stateAfter('basic', position, [{ expect: { awaiting: ['emperor'] } }]);
    while (view(state, 'emperor').question.awaiting.includes('emperor'))
      ({ state } = apply(state, 'emperor', bot.act(view(state, 'emperor'))));
    return state.table.forces.some(({ at }) => at === 'shield-wall:9');
  };
  expect([takesWall(3), takesWall(4)]).toEqual([false, true]);
});

test('hard stops two allies on three strongholds, where three win', () => {
  const shipsTo = (reading) =>
    choice('hard', 'emperor', {
      seats: ['emperor', 'harkonnen', 'atreides'],
      rulings: { 'alliance-victory': reading },
      phase: 'shipment',
      emperor: { spice: 15 },
      harkonnen: { ally: 'atreides', forces: { carthag: 10, arrakeen: 10 } },
      atreides: { reserves: 0, forces: { 'habbanya-sietch': 5 } },
    }).answers.to;
  expect(shipsTo('three')).toBe('habbanya-sietch');
  expect(shipsTo('four')).not.toBe('habbanya-sietch');
});

test.each([
  ['printed', { 'tueks-sietch': 5 }, 'guild'],
  ['printed', {}, 'atreides'],
  ['none', { 'tueks-sietch': 5 }, 'atreides'],
])('with the default victory %s and the Guild in %j, brutal asks %s to ally', (reading, forces, partner) => {
  const position = {
    ...NEXUS,
    seats: ['emperor', 'guild', 'atreides'],
    rulings: { 'default-victory': reading },
    guild: { forces },
    atreides: { forces: { arrakeen: 15 } },
  };
  expect(choice('brutal', 'emperor', position)).toMatchObject({ type: 'ally', answers: { with: partner } });
});

test.each([
  ['turn-6', 5],
  ['turn-10', 7],
  ['turn-15', 9],
])('under %s, the latest turn that a bot predicts is %i', (reading, latest) => {
  const position = { seats: ['bene-gesserit', 'emperor'], phase: 'setup', rulings: { 'last-turn': reading } };
  const seen = view(stateAfter('basic', position, [{ expect: { awaiting: ['bene-gesserit'] } }]), 'bene-gesserit');
  const turns = Array.from({ length: 40 }, (_, seed) => createBot('medium', seed).act(seen).answers.turn);
  expect(Math.max(...turns)).toBe(latest);
});

test.each([
  [['feyd-rautha', 'beast-rabban', 'caid', 'burseg'], 'mulligan'],
  [['feyd-rautha', 'bashar', 'caid', 'burseg'], 'pass'],
])('dealt %j, a Harkonnen bot chooses %s', (dealt, type) => {
  const position = {
    seats: ['harkonnen', 'emperor'],
    phase: 'setup',
    rulings: { 'harkonnen-mulligan': 'once' },
    'traitor-deck': dealt,
  };
  const state = stateAfter('basic', position, [{ hold: true, expect: { awaiting: ['harkonnen'] } }]);
  expect(createBot('easy', 1).act(view(state, 'harkonnen')).type).toBe(type);
});
