// A `cannot` or a refusal that holds whatever the rule says.
import { engine } from '../../instance.ts';
import {
  Attempt,
  Forms,
  Frames,
  Offers,
  passForm,
  shown,
  type Question,
  type Rules,
  type State,
} from '../../kernel/index.ts';
import { seatEntries, STEP_KEYS, type ActionSpec, type Step } from '../fixture.ts';
import { intentOf } from '../intents.ts';
import type { Move, PlayedStep } from '../playthrough.ts';
import { seatExpectations, type Finding, type Judged } from './finding.ts';

const KARAMA = 'karama';

/** A seat is said to lack an action. */
interface Denial {
  seat: string;
  type: string;
  path: Finding['path'];
  by: 'cannot' | 'refused';
}

function denialsOf({ step, refusal, rules }: Judged): Denial[] {
  const denials = seatExpectations(step).flatMap(([seat, { cannot = [] }]) =>
    cannot.map((type, index): Denial => ({ seat, type, path: ['expect', seat, 'cannot', index], by: 'cannot' })),
  );
  const isClosed = refusal?.code === 'not-offered' && (step.refused === 'not-offered' || step.refused === true);
  const intent = isClosed && intentOf(step, rules);
  if (!intent) return denials;
  return [...denials, { seat: intent.seat, type: intent.type, path: ['refused'], by: 'refused' }];
}

export function absentActions(judged: Judged): Finding[] {
  return denialsOf(judged)
    .filter(({ type }) => !judged.rules.find(Forms, type))
    .map(({ type, path }) => ({
      path,
      message: `No pack in play has the action "${type}", so it could never be open.`,
      suggestion: 'Seat the faction or add the module that has it, or name another action.',
    }));
}

/** The engine cites a form's own claim when it is not on offer, and a field's when that is missing. */
export function otherReasons({ step: { refused }, refusal }: Judged): Finding[] {
  if (!refusal || refusal.code === 'illegal') return [];
  if (refused === true ? refusal.code !== 'malformed' : refusal.claim !== refused) return [];
  const isClosed = refusal.code === 'not-offered';
  const reason = isClosed ? 'the action was not on offer at all' : `the action was ${refusal.code}`;
  const advice = isClosed ? 'Try it where it is open' : 'Correct its fields';
  return [
    {
      path: ['refused'],
      message: `${refused === true ? 'No rule refused' : `"${refused}" did not refuse`} this: ${reason}. ${refusal.message}`,
      suggestion: `${advice}. If that is what you mean to show, write "refused: ${refusal.code}".`,
    },
  ];
}

function accepts({ replies }: Question<never>, type: string): boolean {
  return replies.some(({ form }) => form.type === type);
}

/** Whether this is a moment for an action: it answers the open question, or some seat is offered it. */
function isMomentFor(rules: Rules, state: State, type: string): boolean {
  const frame = state.stack.at(-1);
  if (!frame) return false;
  if (accepts(rules.get(Frames, frame.kind).steps[frame.step] as Question<never>, type)) return true;
  return rules.find(Offers, type) !== undefined && rules.seats.some((seat) => isOpen(state, seat, type));
}

function isOpen(state: State, seat: string, type: string): boolean {
  return engine.view(state, seat).prompts.some((prompt) => prompt.type === type && !prompt.barred);
}

/** Karama is an offer, but it cancels only in the brief window of a power. */
function needsBriefWindow(rules: Rules, type: string): boolean {
  if (rules.find(Offers, type)) return type === KARAMA;
  const steps = rules.all(Frames).flatMap((frame) => Object.values(frame.steps));
  return steps.every((step) => typeof step === 'function' || step.window === 'brief' || !accepts(step, type));
}

/** The runner's last passes stop in any window that offers the coming step's action, so those hide nothing from it. */
function movesThatMayHide({ earlier, moves }: Judged, by: Denial['by']): Move[] {
  const all = [...earlier.flatMap((step) => step.moves), ...moves];
  if (by === 'cannot') return all;
  const previous = earlier.findLast(({ damage }) => !damage)?.moves ?? [];
  const sinceItActed = previous.length - previous.findLastIndex((move) => !move.automatic) - 1;
  return all.slice(0, all.length - moves.length - sinceItActed);
}

function acts(step: Step, rules: Rules): boolean {
  return step.refused === undefined && Boolean(step.all ?? step.until ?? intentOf(step, rules));
}

/** Whether the runner would have stayed, had a brief window opened. */
function isHeld({ earlier, step, rules }: Judged): boolean {
  const steps = [...earlier.map((each) => each.step), step];
  const since = steps.slice(
    Math.max(
      0,
      steps.findLastIndex((each) => acts(each, rules)),
    ),
  );
  return since[0].hold === true && since.every(({ hold, refused }) => hold || refused !== undefined);
}

/** Every power has a window of its own, and a fixture says which it means by holding there or by naming the power. */
function isOtherPower(judged: Judged, { type, by }: Denial, { before }: Move): boolean {
  if (type !== KARAMA) return false;
  const given = by === 'refused' ? intentOf(judged.step, judged.rules)?.given : undefined;
  const power = typeof given === 'object' ? given.power : given;
  if (power === undefined) return isHeld(judged);
  return !shown(engine.view(before, null), Attempt)?.uses.some((use) => use.power === power);
}

/** All powers share one kind of frame, so only the title tells their windows apart. */
function windowAt(state: State): string | undefined {
  const { kind, step, title } = engine.view(state, null).question ?? {};
  return kind === Attempt.kind ? title : `${kind} ${step}`;
}

/** A fixture that shows the action to be open in that window, by taking it or by `can`, is about being too late. */
function isShownThere({ alike }: Judged, { seat, type }: Denial, { before }: Move): boolean {
  const shownOpenAt = ({ step, moves, state }: PlayedStep): State[] => [
    ...moves.filter((move) => !move.refusal && move.seat === seat && move.action.type === type).map((m) => m.before),
    ...(seatExpectations(step).some(([name, { can }]) => name === seat && can?.includes(type)) ? [state] : []),
  ];
  return alike.flatMap(({ steps }) => steps.flatMap(shownOpenAt)).some((state) => windowAt(state) === windowAt(before));
}

/** The runner's own pass out of the action's last window, unless the fixture has acted there since. */
function hidingPass(judged: Judged, denial: Denial): Move | undefined {
  const [{ rules, state }, { seat, type, by }] = [judged, denial];
  const isStillThere = isMomentFor(rules, state, type);
  const hides = (move: Move): boolean =>
    isStillThere ? isOpen(move.before, seat, type) : isMomentFor(rules, move.before, type);
  const last = movesThatMayHide(judged, by).findLast((move) => !move.refusal && hides(move));
  if (!last?.automatic || isOtherPower(judged, denial, last)) return undefined;
  return isShownThere(judged, denial, last) ? undefined : last;
}

export function passedWindows(judged: Judged): Finding[] {
  const { rules, state, earlier } = judged;
  return denialsOf(judged).flatMap((denial): Finding | [] => {
    const { seat, type, path } = denial;
    if (!rules.find(Forms, type)) return [];
    if (state.stack.length === 0) {
      if ([...earlier, judged].some(({ step }) => step.expect?.winners?.length)) return [];
      const suggestion = 'Stage it so that nobody wins. If the end is the point, expect the "winners" too.';
      return { path, message: `The game is over by now, so "${type}" is closed whatever its rule says.`, suggestion };
    }
    if (type === passForm.type || rules.find(Offers, type)?.timing === 'any-time') return [];
    const pass = hidingPass(judged, denial);
    if (!pass) return [];
    const was = isOpen(pass.before, seat, type) ? 'was' : 'would be';
    const title = engine.view(pass.before, null).question?.title;
    return {
      path,
      message: `The runner had already passed the window in which "${type}" ${was} open to ${seat}: ${title}`,
      suggestion:
        'Check it in that window, with "hold: true" on the step that opens it. ' +
        'If being too late is the point, expect "can" there, or leave it with "all: pass".',
    };
  });
}

/** A window that opens only if the rule is broken leaves no trace here, so the step must be one that would stop in it. */
export function unheldWindows(judged: Judged): Finding[] {
  const { rules, state, coming } = judged;
  return denialsOf(judged)
    .filter(({ by, type }) => by === 'cannot' && rules.find(Forms, type) && needsBriefWindow(rules, type))
    .filter(({ seat, type }) => {
      const next = coming && seatEntries<ActionSpec>(coming, STEP_KEYS).find(([name]) => name === seat)?.[1];
      const isNext = typeof next === 'object' ? type in next : type === next;
      return !isNext && !isHeld(judged) && !isMomentFor(rules, state, type);
    })
    .map(({ type, path }) => ({
      path,
      message: `"${type}" is open only in a brief window, which the runner would pass before it checks this.`,
      suggestion: 'Put "hold: true" on the step that would open the window, and check it there.',
    }));
}
