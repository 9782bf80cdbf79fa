import { Frames, type Game } from '../../../kernel/index.ts';

/** Whether the open question may not be interrupted. The kernel asks this of any-time offers only. */
export function isHalted({ rules, state }: Game): boolean {
  const { kind, step } = state.stack[state.stack.length - 1];
  const question = rules.get(Frames, kind).steps[step];
  return typeof question !== 'function' && question.halts === true;
}
