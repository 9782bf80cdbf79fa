import * as z from 'zod';
import { TALLY } from './effects.ts';
import { Forms, nextOptions } from './forms.ts';
import { Frames } from './frames.ts';
import { Game } from './game.ts';
import { promptsFor } from './prompts.ts';
import { refused, type Refused, type Result } from './refusal.ts';
import type { Rules } from './rules.ts';
import { checkRuleset, rulesetSchema, type RulesCache } from './rulesets.ts';
import { openQuestion, type Asking } from './run.ts';
import { seatSchema, withSeats } from './seats.ts';
import { initialSlices, slicesIn, type ZoneName } from './slices.ts';
import type { Frame, Seat, State } from './state.ts';
import { Invariants, type World } from './world.ts';

export const SAVE_VERSION = 1;
/** Some fifty times a late six-seat game. */
export const SAVE_LIMIT = 1_000_000;

/** Several times as deep as any state. */
const DEPTH_LIMIT = 24;

/** Upgrades a state from one version to the next. The first entry reads version 1. */
const MIGRATIONS: readonly ((state: unknown) => unknown)[] = [];

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => nestsWithin(inner, depth - 1));
}

/** A slice that a pack has gained since the save was made starts as it would in a new game. */
function addNewSlices({ rules, state }: Game): void {
  const zones: [unknown, ZoneName][] = [
    [state.table, 'table'],
    [state.hidden, 'hidden'],
  ];
  for (const seat of rules.seats) zones.push([state.own?.[seat], { seat }]);
  for (const [zone, name] of zones) {
    const packs = (zone as { packs?: unknown } | null | undefined)?.packs;
    if (typeof packs === 'object' && packs !== null) Object.assign(packs, { ...initialSlices(rules, name), ...packs });
  }
}

/** A field that a slice has gained since the save was made takes its schema's default. */
function addNewFields(saved: State, parsed: State): void {
  const zonesOf = ({ table, hidden, own, ruleset }: State): { packs: Record<string, unknown> }[] => [
    table,
    hidden,
    ...ruleset.factions.map((seat) => own[seat]),
  ];
  const whole = zonesOf(parsed);
  for (const [index, { packs }] of zonesOf(saved).entries()) {
    for (const [id, slice] of Object.entries(whole[index].packs)) {
      if (typeof slice !== 'object' || slice === null || Array.isArray(slice)) continue;
      packs[id] = { ...(packs[id] as object), ...slice };
    }
  }
}

/** Far above any game's, and far enough below 2^53 to be counted on from. */
const count = z.int().nonnegative().max(1e12);

const envelopeSchema = z.object({
  format: z.literal('dune-audit-save'),
  version: z.int().positive(),
  state: z.unknown(),
});

const headSchema = z.object({ ruleset: rulesetSchema });

const effectsSchema = z.array(
  z
    .strictObject({
      id: z.string(),
      seat: seatSchema.nullable(),
      until: z.string(),
      value: z.union([z.string(), count]),
    })
    .refine(({ id, value }) => !id.startsWith(TALLY) || typeof value === 'number', 'a tally must be a number'),
);

const frameSchema = z.strictObject({
  id: count,
  kind: z.string(),
  step: z.string(),
  round: count,
  on: count,
  turns: z.record(seatSchema, count),
  data: z.unknown(),
  caller: count.optional(),
  result: z.unknown().optional(),
});

/** A snapshot, not a replay: fixing a rule never breaks a saved game. */
export function save(state: State): string {
  return JSON.stringify({ format: 'dune-audit-save', version: SAVE_VERSION, state });
}

function buildStateSchema(world: World, rules: Rules): z.ZodType {
  const zone = (shape: z.ZodRawShape, name: ZoneName): z.ZodType => {
    const packs = Object.fromEntries(slicesIn(rules, name).map((slice) => [slice.id, slice.schema]));
    return z.strictObject({ ...shape, packs: z.strictObject(packs) });
  };
  const bySeat = (schemaOf: (seat: string) => z.ZodType): z.ZodType =>
    z.strictObject(Object.fromEntries(rules.seats.map((seat) => [seat, schemaOf(seat)])));
  return z.strictObject({
    ruleset: rulesetSchema,
    table: zone({ ...world.table.shape, effects: effectsSchema }, 'table'),
    own: bySeat((seat) => zone(world.own.shape, { seat })),
    hidden: zone(world.hidden.shape, 'hidden'),
    random: z.strictObject({ key: z.array(z.uint32()).length(8), counter: count }),
    stack: z.array(frameSchema).max(100),
    counters: z.strictObject({
      frames: count,
      publicEvents: count,
      privateEvents: bySeat(() => count),
      actions: bySeat(() => count),
    }),
  });
}

// Compiling a schema costs far more than using it. The frames in play stand for the set of packs.
const stateSchemas = new WeakMap<object, z.ZodType>();

function stateSchema(world: World, rules: Rules): z.ZodType {
  const key = rules.all(Frames);
  let schema = stateSchemas.get(key);
  if (!schema) stateSchemas.set(key, (schema = buildStateSchema(world, rules)));
  return schema;
}

export function describeIssue({ issues: [issue] }: z.ZodError): string {
  return issue.path.length > 0 ? `${issue.path.join('.')}: ${issue.message}` : issue.message;
}

function frameShapeProblem(game: Game, frame: Frame, index: number): string | undefined {
  const def = game.rules.find(Frames, frame.kind);
  if (!def) return 'no such frame exists in this game';
  if (!Object.hasOwn(def.steps, frame.step)) return `it has no step "${frame.step}"`;
  const { stack, counters } = game.state;
  if (frame.id > counters.frames || stack.findIndex(({ id }) => id === frame.id) !== index)
    return 'its id is not its own';
  if (frame.caller !== undefined && !stack.slice(0, index).some(({ id }) => id === frame.caller))
    return 'its caller is missing';
  if (frame.on !== (stack[index - 1]?.id ?? 0)) return 'it does not rest on the frame that it was stacked on';
  const step = def.steps[frame.step];
  const child = typeof step === 'function' && frame.result === undefined ? step.child : undefined;
  if (child && !stack.some(({ kind, caller }) => kind === child && caller === frame.id))
    return `it waits for a "${child}" frame that is missing`;
  const parsed = def.schema.safeParse(frame.data);
  return parsed.success ? undefined : describeIssue(parsed.error);
}

function frameFitProblem(game: Game, { kind, data, step }: Frame): string | undefined {
  return game.rules.get(Frames, kind).misfit?.(game, data as never, step);
}

function stackProblem(game: Game, check: typeof frameShapeProblem): string | undefined {
  for (const [index, frame] of game.state.stack.entries()) {
    const problem = check(game, frame, index);
    if (problem) return `the "${frame.kind}" frame does not fit: ${problem}`;
  }
  return undefined;
}

export function brokenInvariant(game: Game): string | undefined {
  for (const invariant of game.rules.all(Invariants)) {
    const problem = invariant(game);
    if (problem) return problem;
  }
  return undefined;
}

/** Whether a save may rest on a question that awaits nobody, as one from before a prompt was dropped does. */
type Rest = 'awaited' | 'maybe-idle';

/** Whether a seat can begin some answer. The last prompt goes first, since passing is the quickest to check. */
function canAnswer(game: Game, open: Asking, seat: Seat, awaiting: readonly Seat[]): boolean {
  const answers = promptsFor(game, open, seat, awaiting).filter(({ timing }) => timing !== 'any-time');
  return answers.reverse().some(({ type, params }) => {
    const next = nextOptions(game.rules.get(Forms, type), game.sight(seat), params, {});
    return next.ok && (!next.field || next.field.kind === 'text' || next.field.legal.length > 0);
  });
}

function restProblem(game: Game, rest: Rest): string | undefined {
  if (game.state.stack.length === 0) return undefined;
  const open = openQuestion(game);
  const awaiting = open?.question.awaits(game, open.frame.data) ?? [];
  if (!open || (rest === 'awaited' && awaiting.length === 0)) return 'play is not waiting for anybody';
  const stuck = awaiting.find((seat) => !canAnswer(game, open, seat, awaiting));
  return stuck && `play is waiting for ${stuck}, who has no answer to give`;
}

function stateProblem(world: World, game: Game, rest: Rest): string | undefined {
  addNewSlices(game);
  const parsed = stateSchema(world, game.rules).safeParse(game.state);
  if (!parsed.success) return describeIssue(parsed.error);
  addNewFields(game.state, parsed.data as State);
  try {
    return (
      stackProblem(game, frameShapeProblem) ??
      brokenInvariant(game) ??
      stackProblem(game, frameFitProblem) ??
      restProblem(game, rest)
    );
  } catch (error) {
    // Well-formed data can still name a card, a place or a parent frame that is not there.
    return error instanceof Error ? error.message : String(error);
  }
}

function damaged(problem: string): Refused {
  return refused('bad-save', `This save is damaged: ${problem.replace(/\.$/, '')}.`);
}

/**
 * Opens a save's text, of this version or an older one, and names the first thing wrong.
 * @rule cancel.pure-checks
 */
export function load(world: World, cache: RulesCache, text: string, rest: Rest = 'awaited'): Result<{ state: State }> {
  if (typeof text !== 'string') return refused('bad-save', 'A save is text.');
  if (text.length > SAVE_LIMIT) return refused('bad-save', `A save may be at most ${SAVE_LIMIT} characters long.`);
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    return refused('bad-save', `This is not a save: ${(error as Error).message}.`);
  }
  if (!nestsWithin(json, DEPTH_LIMIT))
    return refused('bad-save', `A save may nest at most ${DEPTH_LIMIT} levels deep.`);
  const envelope = envelopeSchema.safeParse(json);
  if (!envelope.success) return refused('bad-save', `This is not a save: ${describeIssue(envelope.error)}.`);
  const { version } = envelope.data;
  if (version > SAVE_VERSION)
    return refused('bad-save', `This save has version ${version}; update dune-audit to open it.`);
  const current = MIGRATIONS.slice(version - 1).reduce((older, migrate) => migrate(older), envelope.data.state);
  return checkState(world, cache, current, rest);
}

/**
 * Checks a saved state's schema, then its invariants and frames.
 * @rule cancel.malformed-save
 * @rule cancel.pure-checks
 */
function checkState(world: World, cache: RulesCache, current: unknown, rest: Rest): Result<{ state: State }> {
  const head = headSchema.safeParse(current);
  if (!head.success) return damaged(describeIssue(head.error));
  const checked = checkRuleset(world, cache, head.data.ruleset);
  if (!checked.ok) return damaged(checked.refusal.message);
  const state: State = { ...(current as State), ruleset: head.data.ruleset };
  const problem = withSeats(checked.rules.seats, () => stateProblem(world, new Game(checked.rules, state), rest));
  return problem ? damaged(problem) : { ok: true, state };
}
