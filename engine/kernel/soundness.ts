import { isDefinedEffect } from './effects.ts';
import { Forms, nextOptions } from './forms.ts';
import { Frames } from './frames.ts';
import type { Game } from './game.ts';
import { promptsFor } from './prompts.ts';
import { openQuestion, type Asking } from './run.ts';
import { slicesIn, type ZoneName } from './slices.ts';
import { describeIssue, parseState } from './state-schema.ts';
import type { Frame, Seat, State } from './state.ts';
import { Invariants, type World } from './world.ts';

/** A slice that a pack has gained since the save was made starts as it would in a new game. */
function addNewSlices({ rules, state }: Game): void {
  const zones: [unknown, ZoneName][] = [
    [state.table, 'table'],
    [state.hidden, 'hidden'],
  ];
  for (const seat of rules.seats) zones.push([state.own?.[seat], { seat }]);
  for (const [zone, name] of zones) {
    const packs = (zone as { packs?: unknown } | null | undefined)?.packs;
    if (typeof packs !== 'object' || packs === null) continue;
    for (const slice of slicesIn(rules, name))
      if (!Object.hasOwn(packs, slice.id)) Object.assign(packs, { [slice.id]: slice.initial() });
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
  return game.rules.get(Frames, kind).loadProblem?.(game, data as never, step);
}

function stackProblem(game: Game, check: typeof frameShapeProblem): string | undefined {
  for (const [index, frame] of game.state.stack.entries()) {
    const problem = check(game, frame, index);
    if (problem) return `the "${frame.kind}" frame does not fit: ${problem}`;
  }
  return undefined;
}

function effectProblem({ rules, table }: Game): string | undefined {
  const unknown = table.effects.find(({ id }) => !isDefinedEffect(rules, id));
  return unknown && `no pack in play defines the effect "${unknown.id.slice(0, 80)}"`;
}

export function brokenInvariant(game: Game): string | undefined {
  for (const invariant of game.rules.all(Invariants)) {
    const problem = invariant(game);
    if (problem) return problem;
  }
  return undefined;
}

/** Whether a save may rest on a question that awaits nobody, as one from before a prompt was dropped does. */
export type Rest = 'awaited' | 'maybe-idle';

/** Whether a seat can begin some answer. The last prompt goes first, since passing is the quickest to check. */
function canAnswer(game: Game, open: Asking, seat: Seat): boolean {
  const answers = promptsFor(game, open, seat).filter(({ timing }) => timing !== 'any-time');
  return answers.reverse().some(({ type, params }) => {
    const next = nextOptions(game.rules.get(Forms, type), game.sight(seat), params, {});
    return next.ok && (!next.field || next.field.kind === 'text' || next.field.legal.length > 0);
  });
}

function restProblem(game: Game, rest: Rest): string | undefined {
  if (game.state.stack.length === 0) return undefined;
  const open = openQuestion(game);
  if (!open || (rest === 'awaited' && open.awaiting.length === 0)) return 'play is not waiting for anybody';
  const stuck = open.awaiting.find((seat) => !canAnswer(game, open, seat));
  return stuck && `play is waiting for ${stuck}, who has no answer to give`;
}

/** The first thing wrong with a state from outside, once what older saves lack has been filled in. */
export function stateProblem(world: World, game: Game, rest: Rest): string | undefined {
  addNewSlices(game);
  const parsed = parseState(world, game.rules, game.state);
  if (!parsed.success) return describeIssue(parsed.error);
  addNewFields(game.state, parsed.data as State);
  try {
    return (
      stackProblem(game, frameShapeProblem) ??
      brokenInvariant(game) ??
      stackProblem(game, frameFitProblem) ??
      effectProblem(game) ??
      restProblem(game, rest)
    );
  } catch (error) {
    // Well-formed data can still name a card, a place or a parent frame that is not there.
    return error instanceof Error ? error.message : String(error);
  }
}
