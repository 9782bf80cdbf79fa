import { view, type Action, type Prompt, type Seat, type State } from '../../../../engine/core.ts';
import { obstacleTo } from '../prompt/survey.ts';

export const PASS: Action = { type: 'pass' };

/** The prompts that belong to this moment, passing aside. */
export function realChoices(prompts: readonly Prompt[]): Prompt[] {
  return prompts.filter(({ type, timing, barred }) => type !== PASS.type && timing !== 'any-time' && !barred);
}

/** Whether play is in a brief window in which a seat can only pass. */
export function isIdle(state: State, seat: Seat): boolean {
  const { question, prompts } = view(state, seat);
  return question?.window === 'brief' && realChoices(prompts).length === 0;
}

/**
 * Whether passing is all that a seat can do, as at an auction with no spice. Readiness is given only once every other
 * seat is ready, and never at the Mentat Pause, so that no turn goes by unseen.
 */
export function hasNothingToDo(state: State, seat: Seat): boolean {
  const seen = view(state, seat);
  const { question, prompts, table } = seen;
  if (question?.window === 'ready' && (question.awaiting.length > 1 || table.phase === 'mentat')) return false;
  return prompts.some(({ type }) => type === PASS.type) && realChoices(prompts).every((one) => obstacleTo(seen, one));
}
