import { Frames, type AnyNext, type Question, type Step } from './frames.ts';
import type { Game } from './game.ts';
import { AfterStep } from './hooks.ts';
import { EngineError } from './refusal.ts';
import type { Frame, Seat } from './state.ts';

/** Far more automatic steps than any one action causes. */
const STEP_LIMIT = 5000;

export function stepOf(game: Game, frame: Frame): Step<unknown> {
  const step = game.rules.get(Frames, frame.kind).steps[frame.step] as Step<unknown> | undefined;
  if (!step) throw new EngineError(`The "${frame.kind}" frame has no step "${frame.step}".`);
  return step;
}

export interface Asking {
  frame: Frame;
  question: Question<unknown>;
  awaiting: readonly Seat[];
}

/** The question that play rests on; none once the game is over. */
export function openQuestion(game: Game): Asking | undefined {
  const frame = game.state.stack.at(-1);
  if (!frame) return undefined;
  const question = stepOf(game, frame);
  return typeof question === 'function' ? undefined : { frame, question, awaiting: question.awaits(game, frame.data) };
}

/** Moves the top frame on as its step asked, then stacks what the step pushed so that the first pushed runs first. */
export function advance(game: Game, next: AnyNext | void): void {
  const { stack } = game.state;
  const frame = stack[stack.length - 1];
  if (typeof next === 'string') {
    frame.step = next;
    frame.round++;
  } else if (next) {
    stack.pop();
    const caller = frame.caller === undefined ? undefined : stack.find(({ id }) => id === frame.caller);
    if (caller && next.result !== undefined) caller.result = next.result;
    for (const child of game.pushed) if (child.caller === frame.id) delete child.caller;
  }
  AfterStep.fire(game);
  for (let child = game.pushed.pop(); child; child = game.pushed.pop()) {
    child.on = stack.at(-1)?.id ?? 0;
    stack.push(child);
  }
}

function takeResult(frame: Frame): never {
  const { result } = frame;
  if (result !== undefined) delete frame.result;
  return result as never;
}

/**
 * Runs frames until one awaits somebody, and gives its question, or until none is left.
 * @rule auto.settle-in-transaction
 * @rule cancel.atomic
 */
export function settle(game: Game): Asking | undefined {
  const { stack } = game.state;
  for (let steps = 0; stack.length > 0; steps++) {
    const frame = stack[stack.length - 1];
    if (steps === STEP_LIMIT) {
      throw new EngineError(`${STEP_LIMIT} steps ran without a question; the last was ${frame.kind}/${frame.step}.`);
    }
    const step = stepOf(game, frame);
    game.runningFrame = frame.id;
    game.runningKind = frame.kind;
    const result = takeResult(frame);
    if (typeof step === 'function') {
      advance(game, step(game, frame.data, result));
      continue;
    }
    const awaiting = step.awaits(game, frame.data);
    if (awaiting.length > 0) return { frame, question: step, awaiting };
    advance(game, step.close(game, frame.data));
  }
  return undefined;
}
