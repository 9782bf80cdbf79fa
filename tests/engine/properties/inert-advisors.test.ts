import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampleAnswers } from '../../../engine/bots/index.ts';
import { apply, engine, options, territoryOf, view } from '../../../engine/internal.ts';
import { play } from '../../../engine/staging/index.ts';
import { SEED } from './staged.ts';

const BG = 'bene-gesserit';
const STRONGHOLDS = ['arrakeen', 'carthag', 'sietch-tabr', 'habbanya-sietch', 'tueks-sietch'];
const SANDS = ['red-chasm', 'the-great-flat', 'funeral-plain'];
const PLACES = [...STRONGHOLDS, ...SANDS];
const RUNS = { seed: SEED, numRuns: 200 };
const showing = (...claims) => ({ meta: { claims }, timeout: 120_000 });

const site = fc.record({
  // Indexes into the seats. The first is favoured, so that some positions are wins.
  holders: fc.uniqueArray(fc.constantFrom(0, 0, 0, 1, 2, 3), { maxLength: 2, size: 'max' }),
  forces: fc.integer({ min: 1, max: 2 }),
  advisors: fc.constantFrom(0, 1, 2, 2),
  spice: fc.integer({ min: 1, max: 10 }),
});

const boards = fc.record({
  seats: fc
    .shuffledSubarray(['atreides', 'emperor', 'fremen', 'guild', 'harkonnen'], { minLength: 3, maxLength: 3 })
    .chain((others) => fc.nat(3).map((at) => others.toSpliced(at, 0, BG))),
  sites: fc.tuple(...PLACES.map(() => site)),
  storm: fc.integer({ min: 1, max: 18 }),
  turn: fc.constantFrom(3, 10),
  allied: fc.boolean(),
});

/** A position without advisors, and the same with them wherever they could stand: beside others, away from fighters. */
function positionsOf({ seats, sites, storm, turn, allied }, phase) {
  const bare = {
    seats,
    storm,
    turn,
    phase,
    spice: {},
    ...Object.fromEntries(seats.map((seat) => [seat, { forces: {} }])),
  };
  // Advisors do count for their own ally, so the alliance is between two others.
  const [first, second] = seats.filter((seat) => seat !== BG);
  if (allied) bare[first].ally = second;
  const advisors = {};
  for (const [index, at] of PLACES.entries()) {
    const here = sites[index];
    const holders = here.holders.map((holder) => seats[holder]);
    for (const seat of holders) bare[seat].forces[at] = here.forces;
    if (SANDS.includes(at)) bare.spice[at] = here.spice;
    if (here.advisors > 0 && holders.length > 0 && !holders.includes(BG)) advisors[at] = { advisors: here.advisors };
  }
  fc.pre(Object.keys(advisors).length > 0);
  return { bare, advised: { ...bare, [BG]: { forces: { ...bare[BG].forces, ...advisors } } }, advisors };
}

function open(position) {
  const { opening, failure } = play({ mode: 'advanced', branch: null, position, steps: [], paths: [] });
  if (failure) throw new Error(failure.message);
  return opening;
}

/** Passes if it can, and otherwise gives the first legal answer: a dial of 0, so that advisors are never left alone. */
function plainMove(state) {
  const [seat] = engine.awaiting(state);
  const seen = view(state, seat);
  const prompt =
    seen.prompts.find(({ type }) => type === 'pass') ?? seen.prompts.find(({ timing }) => timing === 'question');
  const played = apply(state, seat, { type: prompt.type, answers: sampleAnswers(seen, prompt, () => 0) });
  if (!played.ok) throw new Error(played.refusal.message);
  return played;
}

function endOfTurn(position) {
  let { state, events } = open(position);
  while (state.table.phase !== 'mentat') {
    const played = plainMove(state);
    [state, events] = [played.state, [...events, ...played.events]];
  }
  const { forces, spice, outcome } = state.table;
  return { events, spice, outcome, own: state.own, fighters: forces.filter(({ advisors }) => !advisors) };
}

/** For each seat, where it may ship and where each of its fighting stacks may move. */
function destinations(position, advisors) {
  const found = {};
  let { state } = open(position);
  while (state.table.phase === 'shipment') {
    const [seat] = engine.awaiting(state);
    const seen = view(state, seat);
    const stacks = state.table.forces.filter((stack) => stack.seat === seat && !stack.advisors);
    for (const prompt of seen.prompts.filter(({ type }) => type === 'ship' || type === 'move')) {
      for (const from of prompt.type === 'ship' ? ['reserves'] : stacks.map(({ at }) => at)) {
        const { field } = options(seen, prompt, { from });
        // Fighters that join advisors become advisors, and so may enter a stronghold that is full.
        found[`${seat} from ${from}`] = field?.legal.filter((to) => seat !== BG || !(territoryOf(to) in advisors));
      }
    }
    ({ state } = plainMove(state));
  }
  return found;
}

test('advisors change no battle, collection, income or victory', showing('bg.advisor-inert'), () => {
  const cited = new Set();
  fc.assert(
    fc.property(boards, (board) => {
      const { bare, advised } = positionsOf(board, 'battle');
      const without = endOfTurn(bare);
      expect(endOfTurn(advised)).toEqual(without);
      for (const { claim } of without.events) cited.add(claim);
    }),
    RUNS,
  );
  // The positions must have reached everything that they are meant to compare.
  expect([...cited]).toEqual(
    expect.arrayContaining([
      'battle.total',
      'collection.rate',
      'collection.stronghold-income',
      'victory.solo',
      'victory.alliance',
      'fremen.special-victory',
    ]),
  );
});

test('advisors change no range and fill no stronghold', showing('bg.advisor-inert', 'bg.advisor-no-equipment'), () => {
  fc.assert(
    fc.property(boards, (board) => {
      const { bare, advised, advisors } = positionsOf(board, 'shipment');
      const without = destinations(bare, advisors);
      expect(Object.keys(without).length).toBeGreaterThan(board.seats.length);
      expect(destinations(advised, advisors)).toEqual(without);
    }),
    RUNS,
  );
});
