import { expect, test } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { engine, load, save } from '../../../engine/index.ts';
import { seedRandom, shuffled } from '../../../engine/kernel/index.ts';
import { play } from '../../../engine/staging/index.ts';
import { must } from '../../formats/games.ts';
import { SEED } from './staged.ts';

const idsOf = (kind) => engine.packs.filter((pack) => pack.kind === kind).map(({ id }) => id);
const random = seedRandom(SEED);
const factions = shuffled(random, idsOf('faction'));
const modules = idsOf('module');
const TABLES = [factions.slice(0, 6), factions.slice(-6)];

/** Plays both games with bots of one seed, and expects the same moves, events and end. */
function expectSameGame(one, other, level, moves) {
  const [first, second] = [one, other].map((start) => {
    const state = structuredClone(start);
    const bot = createBot(level, SEED);
    const told = [];
    for (let move = 0; move < moves && !state.table.outcome; move++) {
      const [seat] = engine.awaiting(state);
      const action = bot.act(engine.view(state, seat));
      told.push(JSON.stringify([seat, action, must(engine.applyInPlace(state, seat, action)).events]));
    }
    return { told, state };
  });
  expect(second.told).toEqual(first.told);
  expect({ ...second.state, ruleset: null }).toEqual({ ...first.state, ruleset: null });
  return first.state;
}

/** A save whose factions and modules are listed another way, in its ruleset and in each record by seat. */
function relisted(state) {
  const seats = shuffled(random, state.ruleset.factions);
  const bySeat = (record) => Object.fromEntries(seats.map((seat) => [seat, record[seat]]));
  const ruleset = { ...state.ruleset, factions: seats, modules: shuffled(random, state.ruleset.modules) };
  const table = { ...state.table, players: bySeat(state.table.players) };
  return must(load(save({ ...state, ruleset, table, own: bySeat(state.own) }))).state;
}

test.each(TABLES.map((seats) => [seats]))('a new game of %j, and its saves, play alike in any listing', (seats) => {
  const start = (listed) => must(engine.createGame({ factions: seats, modules: listed, advanced: true, seed: SEED }));
  let state = expectSameGame(start(modules).state, start(modules.toReversed()).state, 'easy', 30);
  for (const level of ['random', 'medium', 'random', 'easy'])
    state = expectSameGame(state, relisted(state), level, 250);
  expect(state.table.turn).toBeGreaterThan(1);
});

test.each([
  ['basic', 'storm', TABLES[0]],
  ['advanced', 'shipment', TABLES[0]],
  ['basic', 'battle', TABLES[1]],
  ['advanced', 'storm', TABLES[1]],
])('a %s position in %s plays alike in any listing', (mode, phase, seats) => {
  const circles = shuffled(random, [2, 5, 8, 11, 14, 17]);
  const specs = seats.map((seat, index) => [seat, { circle: circles[index], forces: { 'red-chasm': 2 } }]);
  const staged = () => {
    const position = {
      ...Object.fromEntries(shuffled(random, specs)),
      seats: shuffled(random, seats),
      modules: shuffled(random, mode === 'basic' ? ['homeworlds', 'nexus-cards', 'tech-tokens'] : modules),
      phase,
      shuffled: true,
    };
    const { failure, opening } = play({ mode, branch: null, position, steps: [], paths: [] });
    expect(failure).toBeFalsy();
    return opening;
  };
  const [one, other] = [staged(), staged()];
  expect(other.state.ruleset.factions).not.toEqual(one.state.ruleset.factions);
  expect(other.events).toEqual(one.events);
  expectSameGame(one.state, other.state, 'easy', 300);
});
