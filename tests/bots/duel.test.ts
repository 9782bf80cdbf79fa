import { describe, expect, it } from 'vitest';
import { duelPlanOf } from '../../tools/simulate/choices.ts';
import { scoreOf } from '../../tools/simulate/duel.ts';
import { matchOf } from '../../tools/simulate/plan.ts';

const choices = { games: 4, seed: 'duel' };
const plan = duelPlanOf(choices, ['medium', 'hard']);
const seatsOf = (match, level) => match.ruleset.factions.filter((seat) => match.players[seat] === level);

describe('a duel', () => {
  it('plays each deal twice with the sides swapped, in both modes', () => {
    const [first, second, third] = [1, 2, 3].map((number) => matchOf(plan, number));
    expect([second.seed, second.ruleset]).toEqual([first.seed, first.ruleset]);
    expect(seatsOf(first, 'hard')).toHaveLength(3);
    expect(seatsOf(second, 'medium')).toEqual(seatsOf(first, 'hard'));
    expect(third.seed).not.toBe(first.seed);
    expect([first.ruleset.advanced, third.ruleset.advanced]).toEqual([false, true]);
  });

  it('counts a mixed alliance as half a win, and leaves out a game that did not finish', () => {
    const match = matchOf(plan, 1);
    const [hard, medium] = [seatsOf(match, 'hard'), seatsOf(match, 'medium')];
    const games = [[hard[0]], [hard[0], hard[1]], [hard[0], medium[0]], [medium[0]], null].map((winners) => ({
      match,
      outcome: winners && { winners, claim: 'victory.solo' },
    }));
    expect(scoreOf('hard', games)).toMatchObject({ won: 2, shared: 1, lost: 1, share: { rate: 0.625 } });
    expect(scoreOf('hard', games.slice(4)).share).toBeNull();
  });

  it.each([
    [{}, ['hard'], 'two levels'],
    [{}, ['hard', 'hard'], 'named twice'],
    [{}, ['hard', 'brutel'], 'brutal'],
    [{ games: 3 }, ['easy', 'hard'], 'must be even'],
    [{ seats: 5 }, ['easy', 'hard'], 'even number of seats'],
  ])('refuses %j with %j', (change, levels, message) => {
    expect(() => duelPlanOf({ ...choices, ...change }, levels)).toThrow(message);
  });
});
