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
