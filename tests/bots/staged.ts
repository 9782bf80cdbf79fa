import { expect } from 'vitest';
import { createBot } from '../../engine/bots/index.ts';
import { apply, view } from '../../engine/index.ts';
import { stateAfter } from '../engine/properties/staged.ts';

/** What one seat does in the rest of a phase, while the others pass wherever they may. */
export function actionsOf(level, seat, position, { mode = 'basic', steps = [{ hold: true }] } = {}) {
  let state = stateAfter(mode, position, steps);
  const [bot, { phase }, done] = [createBot(level, 1), state.table, []];
  while (state.table.phase === phase && !state.table.outcome) {
    const { awaiting } = view(state, seat).question;
    const actor = awaiting.includes(seat) ? seat : awaiting[0];
    const seen = view(state, actor);
    const passes = actor !== seat && seen.prompts.some(({ type }) => type === 'pass');
    const action = passes ? { type: 'pass' } : bot.act(seen);
    if (actor === seat) done.push(action);
    const played = apply(state, actor, action);
    expect(played.refusal).toBeUndefined();
    ({ state } = played);
  }
  return done;
}

export const answersTo = (type, actions) =>
  actions.filter((action) => action.type === type).map(({ answers }) => answers);
export const destinations = (actions) =>
  [...answersTo('ship', actions), ...answersTo('move', actions)].map(({ to }) => to);
