import { options, view, type Value } from '../../../engine/index.ts';
import type { Move } from '../../../engine/staging/index.ts';
import { OutOfReach, click, data, fill, find } from './hands.ts';

type Entries = [field: string, value: Value][];

/** A move's answers in the order of its form, with those that the fixture left to be implied. */
function answersOf({ before, seat, action }: Move): Entries {
  const given = (action.answers ?? {}) as Record<string, Value>;
  const seen = view(before, seat);
  const prompt = seen.prompts.find(({ type }) => type === action.type);
  const answers: Record<string, Value> = {};
  for (let next = prompt && options(seen, prompt); prompt && next?.ok && next.field;) {
    const { name, fallback, legal } = next.field;
    const value = given[name] ?? fallback ?? (legal.length === 1 ? legal[0] : undefined);
    if (value === undefined) throw new OutOfReach(`the field "${name}" cannot be left out`);
    answers[name] = value;
    next = options(seen, prompt, answers);
  }
  return Object.entries({ ...answers, ...given });
}

/** All that entering some moves asks of the table: who acts, with which form, fields and values, and to what end. */
export function demandsOf(moves: readonly Move[]): string | undefined {
  try {
    return JSON.stringify(moves.map((move) => [move.seat, move.action.type, answersOf(move), move.refusal?.message]));
  } catch (error) {
    if (error instanceof OutOfReach) return undefined;
    throw error;
  }
}

function actFor(seat: string): void {
  if (!find(data({ acting: seat }))) click(find(data({ actor: seat })), `the button that acts for ${seat}`);
}

/** Some panels have a button for each whole answer, in place of fields. */
function takeOffer(form: string, answers: Entries): void {
  const wanted = answers.map(([, value]) => String(value));
  const offer = [...document.querySelectorAll<HTMLElement>(`${form} [data-offer]`)].find(
    ({ dataset }) => dataset.offer?.split(' ').sort().join() === wanted.toSorted().join(),
  );
  click(offer?.querySelector('button') ?? null, `the choice "${wanted.join(', ')}"`);
}

/** Makes a move as a reader would, or throws `OutOfReach`. */
export function enterMove(move: Move): void {
  const { seat, action } = move;
  const form = data({ form: action.type, seat });
  actFor(seat);
  const answers = action.type === 'pass' && !move.refusal ? [] : answersOf(move);
  if (!find(form)) {
    const button = find(data({ action: action.type, seat }));
    const sendsAtOnce = button !== null && !button.hasAttribute('aria-expanded');
    if (sendsAtOnce && answers.length > 0) throw new OutOfReach(`the field "${answers[0][0]}" is absent`);
    click(button, `the button for "${action.type}"`);
    if (sendsAtOnce) return;
  }
  if (find(`${form} [data-offer]`)) return takeOffer(form, answers);
  for (const [field, value] of answers) fill(form, field, value);
  click(find(`${form} ${data({ send: action.type })}`), `the button that sends "${action.type}"`);
}

/** Makes the first moves at one click, if they are every awaited seat passing. Gives how many it made. */
export function passTogether(moves: readonly Move[]): number {
  const button = find(data({ control: 'everyone-passes' }));
  if (!button || moves[0].action.type !== 'pass') return 0;
  const awaiting = view(moves[0].before, null).question?.awaiting ?? [];
  const passes = (seat: string, index: number): boolean =>
    moves[index]?.seat === seat && moves[index].action.type === 'pass' && !moves[index].refusal;
  if (awaiting.length === 0 || !awaiting.every(passes)) return 0;
  click(button, '"Everyone passes"');
  return awaiting.length;
}
