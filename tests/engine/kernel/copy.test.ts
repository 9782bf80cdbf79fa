import { expect, test } from 'vitest';
import { engine } from '../../../engine/index.ts';
import { copyState } from '../../../engine/kernel/copy.ts';
import { dune } from '../../../engine/phases/pack.ts';
import { planOf } from '../../../tools/simulate/choices.ts';
import { botsFor, seatToAct, startOf } from '../../../tools/simulate/game.ts';
import { matchOf } from '../../../tools/simulate/plan.ts';

function objectsIn(value: unknown, found = new Set<object>()) {
  if (typeof value !== 'object' || value === null) return found;
  found.add(value);
  for (const inner of Object.values(value)) objectsIn(inner, found);
  return found;
}

test.each([1, 2])('all through mixed game %i, a copy equals its state and shares only the ruleset', (number) => {
  const match = matchOf(planOf({ games: 2, seed: 'copy', seats: 6, mode: 'both', mixed: true }), number);
  const { state } = startOf(match);
  const bots = botsFor(match);
  for (let actions = 0; !state.table.outcome; actions++) {
    const seat = seatToAct(engine.awaiting(state), actions);
    expect(engine.applyInPlace(state, seat, bots[seat].act(engine.view(state, seat))!).ok).toBe(true);
    if (actions % 11 !== 0 && !state.table.outcome) continue;
    const copy = copyState(dune, state);
    expect(copy).toEqual(state);
    const original = objectsIn({ ...state, ruleset: null, components: null });
    expect([...objectsIn(copy)].filter((object) => original.has(object))).toEqual([]);
  }
});
