import { realChoices, view, type Action, type Seat, type State } from '../../../../engine/core.ts';

export const PASS: Action = { type: 'pass' };

/** Whether play is in a brief window in which a seat can only pass. */
export function isIdle(state: State, seat: Seat): boolean {
  const { question, prompts } = view(state, seat);
  return question?.window === 'brief' && realChoices(prompts).length === 0;
}
