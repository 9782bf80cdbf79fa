import * as z from 'zod';
import { defineEffect, type EffectDef, type Scope } from './effects.ts';
import { defineEvents, event, type Message } from './event-types.ts';
import { defineFrame, done, type AnyNext, type FrameDef, type Next, type Shows } from './frames.ts';
import type { Game } from './game.ts';
import { defineConstraint, defineHook, defineTrigger, type Constraint, type Hook, type Trigger } from './hooks.ts';
import { EngineError } from './refusal.ts';
import { defineRegistry, entry, type Part, type Registry, type Scene } from './rules.ts';
import { seatSchema } from './seats.ts';
import type { Seat } from './state.ts';
import { waitingShape, windowStep, type Waiting } from './windows.ts';

/** One declared use of a cancellable power. All of it but `data` is public. */
export interface Use<Data = unknown> {
  power: string;
  owner: Seat;
  /** What the owner is about to do, after "X would". */
  intent: string;
  data: Data;
  cancelled: boolean;
  /** The claim that cancelled it, where that was not a Karama. */
  cancelledBy?: string;
}

interface PowerSpec<Data> {
  /** The id of the claim that states the power. */
  id: string;
  schema: z.ZodType<Data>;
  /** The part of a use's data that everybody may see. Without this, none of it. */
  show?(data: Data): unknown;
  /** The seats that it bears on, which standing orders still ask. It may read only what the use's intent tells. */
  touches?(scene: Scene, data: Data): readonly Seat[];
  /** Why a loaded use does not fit its position. */
  loadProblem?(game: Game, use: Use<Data>): string | undefined;
  /** A passive power has nothing to resolve: it applies wherever it has not been denied. */
  resolve?(game: Game, use: Use<Data>): void;
  /** Runs in place of `resolve`. It must not test whether the use is still legal. */
  deny(game: Game, use: Use<Data>): void;
}

export interface Power<Data> extends PowerSpec<Data>, Part {
  use(owner: Seat, intent: string, data: Data): Use<Data>;
}

export const Powers: Registry<PowerSpec<unknown>> = defineRegistry('powers', (power) => power.id);

export function definePower<Data>(spec: PowerSpec<Data>): Power<Data> {
  return {
    ...spec,
    entries: [entry<PowerSpec<unknown>>(Powers, spec)],
    use: (owner, intent, data) => ({ power: spec.id, owner, intent, data, cancelled: false }),
  };
}

const Denied: EffectDef = defineEffect('denied', 'phase');

/**
 * Tells of a power's denial and, given a scope, bars the power until that scope ends. The event's `cancelled` is the
 * rule that the cancelling card was played under.
 */
export function denyPower(game: Game, use: Use, consequence: Message, until?: Scope): void {
  const data = { ...consequence.data, cancelled: use.cancelledBy ?? 'karama.cancel' };
  game.tell(use.owner, { ...consequence, data, claim: use.cancelledBy ?? consequence.claim });
  if (until) Denied.about(use.power).lasting(until).set(game, null);
}

export function isDenied({ table }: Scene, power: { id: string }): boolean {
  const denial = `${Denied.id}:${power.id}`;
  return table.effects.some(({ id }) => id === denial);
}

/** A scene as it would be with a power denied, to tell whether something relies on that power. */
export function withDenial({ rules, table }: Scene, power: { id: string }): Scene {
  return Denied.about(power.id).imagine({ rules, table }, null);
}

const events = defineEvents('power', {
  barred: event(null, ({ reason }: { reason: string }) => reason),
});

/** Why a power cannot be used at all, or not on one seat. Unlike a denial, this needs no card and opens no window. */
export const PowerBar: Constraint<{ power: string; target?: Seat }> = defineConstraint('any', 'PowerBar');

/** Whether a power may be declared. If not, the table is told why. */
export function mayDeclare(game: Game, power: string, target?: Seat): boolean {
  const bar = PowerBar.check(game, { power, target });
  if (bar?.claim) game.announce(events.barred({ reason: bar.message }, bar.claim));
  return !bar;
}

export interface AttemptData extends Waiting {
  uses: Use[];
}

/** The uses in a window that a seat could still cancel. */
export function cancellable({ uses }: { uses: Use[] }, seat: Seat): Use[] {
  return uses.filter((use) => !use.cancelled && use.owner !== seat);
}

/** @rule auto.owner-not-responder */
function responders(_game: Game, { uses, waiting }: AttemptData): Seat[] {
  return waiting.filter((seat) => uses.some((use) => !use.cancelled && use.owner !== seat));
}

function describe({ rules }: Scene, { uses }: AttemptData): string {
  let title = '';
  for (const { cancelled, owner, intent } of uses)
    if (!cancelled) title += `${title && ' '}${rules.name(owner)} would ${intent}.`;
  return title;
}

function resolveOrDeny(game: Game, { uses }: AttemptData): Next<never, boolean> {
  for (const use of uses) {
    const power = game.rules.get(Powers, use.power);
    if (use.cancelled) power.deny(game, use);
    else power.resolve?.(game, use);
  }
  return done(uses.every((use) => !use.cancelled));
}

/** Fires for each use that its window left standing. Frames pushed now run before it resolves, and may still cancel it. */
export const BeforePowerResolves: Trigger<Use> = defineTrigger('any', 'BeforePowerResolves');

function closeWindow(game: Game, data: AttemptData): Next<'resolve', boolean> {
  for (const use of data.uses) if (!use.cancelled) BeforePowerResolves.fire(game, use);
  return game.pushed.length > 0 ? 'resolve' : resolveOrDeny(game, data);
}

function loadProblem(game: Game, { uses }: AttemptData): string | undefined {
  for (const use of uses) {
    const power = game.rules.find(Powers, use.power);
    if (!power) return `"${use.power}" is not a power in this game`;
    const parsed = power.schema.safeParse(use.data);
    if (!parsed.success) return `the use of "${use.power}" is damaged: ${parsed.error.issues[0].message}`;
    const problem = power.loadProblem?.(game, use);
    if (problem) return problem;
  }
  return undefined;
}

const useSchema = z.strictObject({
  power: z.string(),
  owner: seatSchema,
  intent: z.string(),
  data: z.unknown(),
  cancelled: z.boolean(),
  cancelledBy: z.string().optional(),
});

/** The one frame in which powers are declared, may be cancelled, and resolve. Its result: whether all stood. */
export const Attempt: FrameDef<AttemptData, boolean> & Shows<{ uses: Use[]; touched: Seat[] }> = defineFrame({
  kind: 'attempt',
  schema: z.strictObject({ ...waitingShape, uses: z.array(useSchema).min(1) }),
  show: (game, { uses }) => ({
    uses: uses.map((use) => ({ ...use, data: game.rules.get(Powers, use.power).show?.(use.data) ?? null })),
    touched: uses.flatMap((use) => game.rules.get(Powers, use.power).touches?.(game, use.data) ?? []),
  }),
  loadProblem,
  steps: {
    window: windowStep('brief', { claim: 'karama.cancel', title: describe, awaits: responders, close: closeWindow }),
    resolve: resolveOrDeny,
  },
});

/** What a game needs in order to have cancellable powers. */
export const attempts: Part[] = [Attempt, Denied, events];

/** A window on some uses. Each is cancelled by its power's id, so no power may be there twice. */
export function newAttempt({ rules }: Scene, ...uses: Use[]): AttemptData {
  const twice = uses.find((use, index) => uses.findIndex(({ power }) => power === use.power) < index);
  if (twice) throw new EngineError(`"${twice.power}" is declared twice in one window.`);
  return { uses, waiting: [...rules.seats] };
}

/** Declares powers that fire together, in one window. */
export function attempt(game: Game, ...uses: Use[]): void {
  game.push(Attempt, newAttempt(game, ...uses));
}

/** The uses of a power whose windows are open. */
export function pendingUses<Data>(game: Game, power: Power<Data>): Use<Data>[] {
  const pending: Use<Data>[] = [];
  for (const { uses } of game.all(Attempt))
    for (const use of uses) if (use.power === power.id) pending.push(use as Use<Data>);
  return pending;
}

type Declarer<Query> = (scene: Scene, query: Query) => Use | undefined;

export interface Checkpoint<Query> extends Hook<Declarer<Query>> {
  /** Opens one window for every power declared here. */
  open(game: Game, query: Query): void;
  /** As `open`, and the running frame's next step, made by `afterCheckpoint`, is told whether all stood. */
  consult(game: Game, query: Query): void;
}

/** A named moment at which passive powers can be cancelled. They declare themselves from public facts only. */
export function defineCheckpoint<Query = void>(phase: string, name: `${string}Powers`): Checkpoint<Query> {
  const hook = defineHook<Declarer<Query>>('checkpoint', phase, name);
  const declare = (game: Game, query: Query, how: 'push' | 'call'): void => {
    const declared: Use[] = [];
    for (const declarer of game.rules.all(hook)) {
      const use = declarer(game, query);
      if (use) declared.push(use);
    }
    const uses = declared.filter((use) => mayDeclare(game, use.power));
    if (uses.length === 0) return;
    if (how === 'call') game.call(Attempt, newAttempt(game, ...uses));
    else game.push(Attempt, newAttempt(game, ...uses));
  };
  return Object.assign(hook, {
    open: (game: Game, query: Query) => declare(game, query, 'push'),
    consult: (game: Game, query: Query) => declare(game, query, 'call'),
  });
}

/** The step after a checkpoint, told whether every power there stood (as it is when none was declared). */
export function afterCheckpoint<Data, To extends AnyNext>(
  step: (game: Game, data: Data, stood: boolean) => To,
): (game: Game, data: Data, result: boolean | undefined) => To {
  return (game, data, result) => step(game, data, result !== false);
}
