import { expect, test } from 'vitest';
import { view } from '../../engine/index.ts';
import { stateAfter } from './properties/staged.ts';

const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);
const showing = (...claims) => ({ meta: { claims } });

/** The different results that one position gives over many seeds. */
function outcomes(position, steps, read) {
  return [...new Set(SEEDS.map((seed) => read(stateAfter('advanced', { ...position, seed }, steps))))].sort();
}

const STORM = {
  seats: ['fremen', 'emperor'],
  phase: 'storm',
  packs: { 'storm-card': 3 },
  'spice-deck': ['red-chasm', 'old-gap'],
};
const peeked = (state) => view(state, 'fremen').own.packs['storm-peek'];

test('the next Storm card is any of the six, the one just used included', showing('fremen.storm-deck'), () => {
  expect(outcomes(STORM, [{ all: 'pass' }], peeked)).toEqual([1, 2, 3, 4, 5, 6]);
});

test.each([1, 2, 3, 4, 5])(
  'the card that the Fremen saw moves the next storm (seed %i)',
  showing('fremen.storm-peek'),
  (seed) => {
    const card = peeked(stateAfter('advanced', { ...STORM, seed }, [{ all: 'pass' }]));
    const { table } = stateAfter('advanced', { ...STORM, seed }, [
      { all: 'pass' },
      { until: 'storm' },
      { all: 'pass' },
    ]);
    expect(table.storm).toBe(4 + 3 + card);
  },
);

test('any living leader may be captured, the one who lost included', showing('harkonnen.capture'), () => {
  const position = {
    seats: ['harkonnen', 'emperor'],
    phase: 'battle',
    harkonnen: { forces: { carthag: 1 } },
    emperor: { forces: { carthag: 1 }, dead: ['burseg'] },
  };
  const steps = [
    { harkonnen: { plan: { leader: 'feyd-rautha', dial: 0 } } },
    { emperor: { plan: { leader: 'caid', dial: 0 } } },
    { harkonnen: 'capture' },
  ];
  expect(outcomes(position, steps, (state) => state.own.harkonnen.leaders.at(-1))).toEqual([
    'bashar',
    'caid',
    'captain-aramsham',
    'hasimir-fenring',
  ]);
});

test('the Harkonnen swap may take any card of the hand', showing('harkonnen.special-karama'), () => {
  const hand = ['chaumas', 'kulon', 'lasgun'];
  const position = {
    seats: ['harkonnen', 'emperor'],
    phase: 'bidding',
    harkonnen: { hand: ['karama'] },
    emperor: { hand },
  };
  const steps = [{ harkonnen: { 'karama-swap': { target: 'emperor', cards: 1 } } }];
  expect(outcomes(position, steps, (state) => state.own.harkonnen.hand.join())).toEqual(hand);
});
