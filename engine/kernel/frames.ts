import type * as z from 'zod';
import type { Viewer } from './events.ts';
import { Forms, type Form } from './forms.ts';
import type { Game } from './game.ts';
import { defineRegistry, entry, type Part, type Registry, type Scene } from './rules.ts';
import type { Seat } from './state.ts';

/** The frame is over. Frames that its last step pushed still run before its parent resumes. */
export interface Done<Result = undefined> {
  result: Result;
}

/** One of these steps to go to, or the end of the frame with this result. */
export type Next<Steps extends string = never, Result = undefined> = Steps | Done<Result>;

/** What any step of any frame may return. */
export type AnyNext = Next<string, unknown>;

export function done(): Done;
export function done<Result>(result: Result): Done<Result>;
export function done(result?: unknown): Done<unknown> {
  return { result };
}

/** A step that needs nobody. `result` comes from the child that the step before called. */
export interface AutomaticStep<Data, To = AnyNext> {
  (game: Game, data: Data, result: never): To;
  /** The kind of child whose result it cannot do without. */
  child?: string;
}

/** One action that a question accepts. */
export interface Reply<Data, To = void, Params = unknown, Answer = unknown> {
  form: Form<Params, Answer>;
  /** The form's parameters, which the seat is sent; undefined where the action is not open to it. */
  params?(game: Game, data: Data, seat: Seat): Params | undefined;
  /** Open to seats that are not awaited too, such as those that have already passed. */
  anyone?: boolean;
  /** Returns nothing to keep the question open. */
  run(game: Game, data: Data, seat: Seat, answer: Answer): To;
}

/** Ties a reply's handler to its form's types. */
export function reply<Data, Params, Answer, To extends AnyNext | void>(
  definition: Reply<Data, To, Params, Answer>,
): Reply<Data, To> {
  return definition;
}

export interface Question<Data, To = AnyNext> {
  claim: string;
  /** Said to everybody, so it may rest on public facts only. */
  title(scene: Scene, data: Data): string;
  /** Set where passing is an answer: `brief` for a chance to react, `ready` for a phase waiting on its players. */
  window?: 'brief' | 'ready';
  /** A window that seats sit through as a matter of course. Only such a one can be passed by standing order. */
  routine?: boolean;
  /** Closes every any-time offer until it is answered. */
  halts?: boolean;
  /** Asked afresh whenever the frame is on top, so an interruption can change it. */
  awaits(game: Game, data: Data): readonly Seat[];
  replies: readonly Reply<Data, To | void>[];
  /** Runs once nobody is awaited. */
  close(game: Game, data: Data): To;
}

export type Step<Data, To = AnyNext> = AutomaticStep<Data, To> | Question<Data, To>;

export interface FrameSpec<Data, Result = unknown, Steps extends string = string, Shown = unknown> {
  kind: string;
  schema: z.ZodType<Data>;
  /** The first one listed is where the frame starts. */
  steps: Readonly<Record<Steps, Step<Data, NoInfer<Next<Steps, Result>>>>>;
  /** The part of its data that a viewer may see. A frame without this shows nothing. */
  show?(game: Game, data: Data, viewer: Viewer): Shown;
  /** Why a loaded frame does not fit its position. */
  loadProblem?(game: Game, data: Data, step: string): string | undefined;
}

/** `Steps` are those that other code may name, as in `game.top(frame, step)`. */
export interface FrameDef<Data, Result = undefined, Steps extends string = never> extends FrameSpec<Data>, Part {
  firstStep: string;
  /** Never set: these two carry the types of the frame's result and steps. */
  readonly resultType?: Result;
  readonly stepType?: (step: Steps) => void;
}

/** Enough of a frame to find it on the stack. */
export type FrameRef<Data> = Pick<FrameSpec<Data>, 'kind' | 'schema'>;

/** Joined to a frame's type, so that `shown` knows what its `show` returns. */
export interface Shows<Shown> {
  kind: string;
  /** Never set. */
  readonly shownType?: Shown;
}

export const Frames: Registry<FrameDef<never, unknown>> = defineRegistry('frames', (frame) => frame.kind);

/** Gives every question and reply the same keys in the same order, which the engine reads faster than a hundred shapes. */
function uniform<Data>(step: Step<Data>): Step<Data> {
  if (typeof step === 'function') return step;
  const { claim, title, window, routine, halts, awaits, close } = step;
  const replies = step.replies.map(({ form, params, anyone, run }) => ({ form, params, anyone, run }));
  return { claim, title, window, routine, halts, awaits, replies, close };
}

export function defineFrame<Data, Steps extends string, Result = undefined, Shown = unknown>(
  spec: FrameSpec<Data, Result, Steps, Shown>,
): FrameDef<Data, Result, NoInfer<Steps>> & Shows<Shown> {
  const forms = Object.values<Step<Data>>(spec.steps).flatMap((step) =>
    typeof step === 'function' ? [] : step.replies.map(({ form }) => entry(Forms, form)),
  );
  const { kind, schema, show, loadProblem } = spec;
  const steps = Object.fromEntries(Object.entries<Step<Data>>(spec.steps).map(([name, step]) => [name, uniform(step)]));
  const def = { kind, schema, steps, show, loadProblem, firstStep: Object.keys(steps)[0], entries: forms };
  def.entries.push(entry(Frames, def as unknown as FrameDef<never, unknown>));
  return def;
}

/** A step that takes the typed result of the child called just before it. */
export function after<Data, Child, Result, To extends AnyNext>(
  child: FrameDef<Child, Result>,
  step: (game: Game, data: Data, result: Result) => To,
): AutomaticStep<Data, To> {
  return Object.assign((game: Game, data: Data, result: Result) => step(game, data, result), { child: child.kind });
}

/** A frame of one automatic step: work that has to wait its turn, or outlast a window. */
export function defineTask<Data>(
  kind: string,
  schema: z.ZodType<Data>,
  run: (game: Game, data: Data) => void,
): FrameDef<Data> {
  return defineFrame({
    kind,
    schema,
    steps: {
      run(game: Game, data: Data): Next {
        run(game, data);
        return done();
      },
    },
  });
}
