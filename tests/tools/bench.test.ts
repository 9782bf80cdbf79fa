import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { bench } from '../../tools/bench/bench.ts';
import { benchClicks } from '../../tools/bench/clicks.ts';
import { formatFigures } from '../../tools/bench/figures.ts';
import { checkoutProblem } from '../../tools/bench/games.ts';
import { peerProblem } from '../../tools/bench/peer.ts';

test('the benchmark gives each figure with its target, and claims no comparison that it did not make', async () => {
  const figures = await bench({ games: 1, memoryGames: 1, only: 'apply' });
  expect(figures.map(({ target }) => target)).toEqual([undefined, 'at most 2', undefined]);
  for (const { name, measured } of figures) expect(measured, name).toBeGreaterThan(0);
}, 60_000);

test('against a checkout, each row plays the same games on both sides and has its target', async () => {
  const figures = await bench({ games: 1, memoryGames: 1, only: 'games', against: '.' });
  const targets = figures.flatMap(({ target }) => target ?? []);
  expect(targets).toEqual(['at least 2', 'at least 2', 'at least 3', 'at least 3']);
  const measured = (pattern: RegExp) => figures.filter(({ name }) => pattern.test(name)).map((each) => each.measured);
  expect(measured(/checkout: actions/)).toEqual(measured(/(?<!checkout): actions/));
  for (const { name, measured } of figures) expect(measured, name).toBeGreaterThan(0);
}, 120_000);

test('a folder that is no checkout is refused', () => {
  expect(checkoutProblem(`${tmpdir()}/no-checkout-here`)).toContain('has no tools/simulate/game.ts');
});

test('a miss is printed as one', () => {
  expect(formatFigures([{ name: 'Games', measured: 9, target: 'at least 20', met: false }])).toMatch(
    /Games +9\.00 +at least 20 +missed/,
  );
});

test('a folder without boardgame.io is refused, with the command that installs it', () => {
  expect(peerProblem(`${tmpdir()}/no-peer-here`)).toContain('npm install --prefix');
});

test('the count of clicks gives each figure with the offered orders, and a larger one without', () => {
  const figures = benchClicks(1);
  const offered = figures.filter(({ target }) => target);
  const none = figures.filter(({ name }) => name.includes('no orders'));
  expect(offered.map(({ target }) => target)).toEqual(['at most 8', 'at most 5', 'at most 8', 'at most 5']);
  offered.forEach(({ name, measured }, index) => {
    expect(measured, name).toBeGreaterThan(0);
    expect(measured, name).toBeLessThan(none[index].measured / 2);
  });
}, 120_000);
