import { view, type Action, type Prompt, type Seat, type State } from '../../../../engine/core.ts';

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
 * As `isIdle`, and also where a seat that can do nothing is the last not to be ready. The Mentat Pause still waits,
 * so that no turn goes by unseen.
 */
export function hasNothingToDo(state: State, seat: Seat): boolean {
  const { question, prompts, table } = view(state, seat);
  if (!question?.window || realChoices(prompts).length > 0) return false;
  return question.window === 'brief' || (question.awaiting.length === 1 && table.phase !== 'mentat');
}
