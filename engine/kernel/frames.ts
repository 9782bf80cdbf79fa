import type * as z from 'zod';
import type { Viewer } from './events.ts';
import { Forms, type Form } from './forms.ts';
import type { Game } from './game.ts';
import { defineRegistry, entry, type Part, type Registry, type Scene } from './rules.ts';
import type { Seat } from './state.ts';

/** The frame is over. Frames that its last step pushed still run before its parent resumes. */
export interface Done {
  result: unknown;
}

/** The name of the step to go to, or the end of the frame. */
export type Next = string | Done;

export function done(result?: unknown): Done {
  return { result };
}

/** A step that needs nobody. `result` comes from the child that the step before called. */
export interface AutomaticStep<Data> {
  (game: Game, data: Data, result: never): Next;
  /** The kind of child whose result it cannot do without. */
  child?: string;
}

/** One action that a question accepts. */
export interface Reply<Data, Params = unknown, Answer = unknown> {
  form: Form<Params, Answer>;
  /** The form's parameters, which the seat is sent; undefined where the action is not open to it. */
  params?(game: Game, data: Data, seat: Seat): Params | undefined;
  /** Open to seats that are not awaited too, such as those that have already passed. */
  anyone?: boolean;
  /** Returns nothing to keep the question open. */
  run(game: Game, data: Data, seat: Seat, answer: Answer): Next | void;
}

/** Ties a reply's handler to its form's types. */
export function reply<Data, Params, Answer>(definition: Reply<Data, Params, Answer>): Reply<Data> {
  return definition;
}

export interface Question<Data> {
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
  replies: readonly Reply<Data>[];
  /** Runs once nobody is awaited. */
  close(game: Game, data: Data): Next;
}

export type Step<Data> = AutomaticStep<Data> | Question<Data>;

export interface FrameSpec<Data> {
  kind: string;
  schema: z.ZodType<Data>;
  /** The first one listed is where the frame starts. */
  steps: Readonly<Record<string, Step<Data>>>;
  /** The part of its data that a viewer may see. A frame without this shows nothing. */
  show?(game: Game, data: Data, viewer: Viewer): unknown;
  /** Why a loaded frame does not fit its position. */
  misfit?(game: Game, data: Data, step: string): string | undefined;
}

export interface FrameDef<Data, Result = undefined> extends FrameSpec<Data>, Part {
  firstStep: string;
  /** Never set: it carries the type of the frame's result. */
  readonly resultType?: Result;
}

export const Frames: Registry<FrameDef<never, unknown>> = defineRegistry('frames', (frame) => frame.kind);

/** Gives every question and reply the same keys in the same order, which the engine reads faster than a hundred shapes. */
function uniform<Data>(step: Step<Data>): Step<Data> {
  if (typeof step === 'function') return step;
  const { claim, title, window, routine, halts, awaits, close } = step;
  const replies = step.replies.map(({ form, params, anyone, run }) => ({ form, params, anyone, run }));
  return { claim, title, window, routine, halts, awaits, replies, close };
}

export function defineFrame<Data, Result = undefined>(spec: FrameSpec<Data>): FrameDef<Data, Result> {
  const forms = Object.values(spec.steps).flatMap((step) =>
    typeof step === 'function' ? [] : step.replies.map(({ form }) => entry(Forms, form)),
  );
  const { kind, schema, show, misfit } = spec;
  const steps = Object.fromEntries(Object.entries(spec.steps).map(([name, step]) => [name, uniform(step)]));
  const def = { kind, schema, steps, show, misfit, firstStep: Object.keys(steps)[0], entries: forms };
  def.entries.push(entry(Frames, def as unknown as FrameDef<never, unknown>));
  return def;
}

/** A step that takes the typed result of the child called just before it. */
export function after<Data, Child, Result>(
  child: FrameDef<Child, Result>,
  step: (game: Game, data: Data, result: Result) => Next,
): AutomaticStep<Data> {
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
