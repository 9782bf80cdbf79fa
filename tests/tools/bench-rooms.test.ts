import { expect, test } from 'vitest';
import { figuresOf, formatRoomsBench } from '../../tools/bench/rooms/figures.ts';

const LOAD = { rooms: 10, pace: 2, seconds: 10 };
const latencies = (fast, slow) => [...Array(slow).fill(400), ...Array(fast).fill(5)];
const bench = (changes) => figuresOf(LOAD, { latencies: latencies(198, 2), cpuSeconds: 3, peakBytes: 2e8, ...changes });

test('the rooms benchmark works its figures out from the samples', () => {
  const { figures, met } = bench({});
  expect(figures.map(({ measured }) => measured)).toEqual([100, 5, 5, 400, 200, 30, 15]);
  expect(met).toBe(true);
});

test.for([
  ['more than one action in a hundred is slow', { latencies: latencies(197, 3) }, /99th percentile.*missed/],
  ['the server falls behind', { latencies: latencies(150, 0) }, /Actions played.*missed/],
  ['nothing is played', { latencies: [] }, /99th percentile.*missed/],
  ['memory reaches the limit', { peakBytes: 5e8 }, /memory.*missed/],
])('the rooms benchmark misses its targets if %s', ([, changes, line]) => {
  expect(bench(changes).met).toBe(false);
  expect(formatRoomsBench(bench(changes))).toMatch(line);
});
