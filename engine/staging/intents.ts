import { engine } from '../instance.ts';
import {
  Forms,
  Names,
  type Action,
  type Form,
  type Rules,
  type Seat,
  type State,
  type Value,
} from '../kernel/index.ts';
import { seatEntries, STEP_KEYS, type ActionSpec, type Step } from './fixture.ts';
import { FixtureError, shortPlace } from './places.ts';
import { seatNamed } from './position.ts';

/** A step's action, before any shorthand is written out. */
export interface Intent {
  seat: Seat;
  type: string;
  /** Named fields, or one value for the action's first field. */
  given: Record<string, Value> | Value;
}

let actionTypes: Set<string> | undefined;

/** Whether any pack has such an action: a misspelt one must not pass for one that is merely closed. */
export function isAction(type: string): boolean {
  // A page that holds only some packs cannot tell, and plays fixtures whose spelling has been checked.
  if (!engine.complete) return true;
  if (!actionTypes) {
    const entries = engine.packs
      .flatMap((pack) => [...pack.parts, ...(pack.advanced ?? [])])
      .flatMap((part) => part.entries);
    actionTypes = new Set(
      entries.flatMap(({ point, value }) => (point.name === Forms.name ? (value as Form).type : [])),
    );
  }
  return actionTypes.has(type);
}

export function intentOf(step: Step, rules: Rules): Intent | undefined {
  const actors = seatEntries<ActionSpec>(step, STEP_KEYS);
  if (actors.length + Number('all' in step) + Number('until' in step) + Number('damage' in step) > 1)
    throw new FixtureError('A step takes one action at most.');
  if (actors.length === 0) return undefined;
  const [[name, spec]] = actors;
  const actions = typeof spec === 'string' ? [[spec, null] as const] : Object.entries(spec);
  if (actions.length !== 1) throw new FixtureError('A step takes one action at most.');
  const [[type, given]] = actions;
  const seat = seatNamed(rules, name);
  if (!isAction(type)) throw new FixtureError(`There is no action "${type}".`);
  return { seat, type, given: given ?? {} };
}

function plain(value: Value): Value {
  return typeof value === 'string' ? shortPlace(value) : value;
}

/** Writes an intent out in full, as it would be sent from this position. */
export function actionOf(state: State, { seat, type, given }: Intent): Action {
  if (typeof given === 'object') {
    return {
      type,
      answers: Object.fromEntries(Object.entries(given).map(([name, value]) => [shortPlace(name), plain(value)])),
    };
  }
  const view = engine.view(state, seat);
  const prompt = view.prompts.find((each) => each.type === type);
  const first = prompt && engine.options(view, prompt);
  if (!first?.ok) return { type, answers: {} };
  if (!first.field) throw new FixtureError(`"${type}" takes no value here.`);
  return { type, answers: { [first.field.name]: plain(given) } };
}

export function describeAction(rules: Rules, seat: Seat, { type, answers = {} }: Action): string {
  const fields = Object.entries(answers).map(([name, value]) => {
    const named = typeof value === 'string' ? rules.find(Names, value)?.name : undefined;
    return `${name} ${named ?? String(value)}`;
  });
  return `${rules.name(seat)}: ${rules.find(Forms, type)?.label ?? type}${fields.length > 0 ? ` (${fields.join(', ')})` : ''}`;
}
