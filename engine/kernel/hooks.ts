import type { Game } from './game.ts';
import type { Refusal } from './refusal.ts';
import { entry, newSlot, type ExtensionPoint, type Part, type Ruled, type Scene } from './rules.ts';

/** What the list of hooks says of one. docs/hooks.md gives the rule for its name. */
export interface HookInfo {
  readonly kind: 'trigger' | 'modifier' | 'constraint' | 'checkpoint';
  /** The phase in which it is used, or `any`. */
  readonly phase: string;
  readonly name: string;
  readonly stages: readonly string[];
}

export function isHook<T extends object>(value: T): value is T & HookInfo {
  return 'on' in value && 'phase' in value;
}

export interface Hook<Handler> extends ExtensionPoint<Handler>, HookInfo {
  /** A handler for a pack to list. */
  on(handler: Handler): Part;
  /** Gives a new hook stages, in the order in which their handlers run. A handler without a stage joins the first. */
  inStages<Stage extends string>(
    ...stages: Stage[]
  ): this & { on(handler: Handler, stage: Stage): Part; stageType?: Stage };
}

/** The stages of a hook. */
export type StageOf<H> = H extends { stageType?: infer Stage } ? Stage : never;

export function defineHook<Handler>(kind: HookInfo['kind'], phase: string, name: string): Hook<Handler> {
  const hook = {
    kind,
    phase,
    name,
    stages: [] as string[],
    slot: newSlot(),
    on: (handler: Handler, stage?: string): Part => ({ entries: [entry(hook, handler, stage)] }),
    inStages: (...stages: string[]): object => Object.assign(hook, { stages }),
  };
  return hook as Hook<Handler>;
}

type Modify<Query, Value, On> = (on: On, query: Query, value: Value) => Value;

export interface Modifier<Query, Value, On extends Ruled = Scene> extends Hook<Modify<Query, Value, On>> {
  apply(on: On, query: Query, value: Value): Value;
}

/** A value that packs may change, each seeing what the one before left. */
export function defineModifier<Query, Value, On extends Ruled = Scene>(
  phase: string,
  name: string,
): Modifier<Query, Value, On> {
  const hook = defineHook<Modify<Query, Value, On>>('modifier', phase, name);
  const { slot } = hook;
  return Object.assign(hook, {
    apply(on: On, query: Query, value: Value): Value {
      const handlers = on.rules.at<Modify<Query, Value, On>>(slot);
      for (let i = 0; i < handlers.length; i++) value = handlers[i](on, query, value);
      return value;
    },
  });
}

type Constrain<Query, On> = (on: On, query: Query) => Refusal | undefined;

export interface Constraint<Query, On extends Ruled = Scene> extends Hook<Constrain<Query, On>> {
  check(on: On, query: Query): Refusal | undefined;
}

/** A choice that packs may forbid; the first refusal stands. */
export function defineConstraint<Query, On extends Ruled = Scene>(
  phase: string,
  name: `${string}Bar`,
): Constraint<Query, On> {
  const hook = defineHook<Constrain<Query, On>>('constraint', phase, name);
  const { slot } = hook;
  return Object.assign(hook, {
    check(on: On, query: Query): Refusal | undefined {
      const handlers = on.rules.at<Constrain<Query, On>>(slot);
      for (let i = 0; i < handlers.length; i++) {
        const refusal = handlers[i](on, query);
        if (refusal) return refusal;
      }
      return undefined;
    },
  });
}

type React<Query> = (game: Game, query: Query) => void;

export interface Trigger<Query> extends Hook<React<Query>> {
  fire(game: Game, query: Query): void;
}

/** A moment that packs may react to. Frames that they push run in stage order, each with all that it causes. */
export function defineTrigger<Query = void>(phase: string, name: `${'Before' | 'After'}${string}`): Trigger<Query> {
  const hook = defineHook<React<Query>>('trigger', phase, name);
  const { slot } = hook;
  return Object.assign(hook, {
    fire(game: Game, query: Query): void {
      const handlers = game.rules.at<React<Query>>(slot);
      for (let i = 0; i < handlers.length; i++) handlers[i](game, query);
    },
  });
}

/** Why the packs in play cannot be played with these seats, or in this mode. */
export const RulesetBar: Constraint<void, Ruled> = defineConstraint('any', 'RulesetBar');

/** Fires after every step and action, for rules that hold "at once" whatever brought their condition about. */
export const AfterStep: Trigger<void> = defineTrigger('any', 'AfterStep');
