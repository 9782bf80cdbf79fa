import { Forms, readAnswer, type Answers, type Form, type Vetted } from './forms.ts';
import type { Question, Reply } from './frames.ts';
import type { Game } from './game.ts';
import { byFrame, Offers, standsDuring, type Offer } from './offers.ts';
import { EngineError, refused, type Refusal, type Refused, type Result } from './refusal.ts';
import { perRules } from './rules.ts';
import { advance, openQuestion, settle, type Asking } from './run.ts';
import { isSeat } from './seats.ts';
import type { Frame, Seat } from './state.ts';
import { passForm } from './windows.ts';

/** An action open to one seat. Prompts are derived from the state, never stored. */
export interface Prompt {
  /** Stays the same until its seat acts or the question closes, whoever else answers it. */
  id: string;
  type: string;
  label: string;
  claim: string;
  /** `question` answers what is being asked; the others are offers, which interrupt it. */
  timing: 'question' | 'timely' | 'any-time';
  /** Read it with `paramsOf`, which gives it its form's type. */
  params: unknown;
  /** Why it cannot be used just now. */
  barred?: Refusal;
}

/** A prompt's parameters, typed by its form: one of these, where several forms are read alike. */
export function paramsOf<Params>(prompt: Prompt, ...forms: Form<Params>[]): Params {
  if (forms.some(({ type }) => type === prompt.type)) return prompt.params as Params;
  throw new EngineError(`A "${prompt.type}" prompt was read as "${forms.map(({ type }) => type).join('" or "')}".`);
}

export interface Action {
  type: string;
  answers?: Answers;
  /** The id of the prompt being answered. Given, it keeps a late answer from landing on a later question. */
  prompt?: string;
}

function promptId(game: Game, seat: Seat, frame: Frame, timing: Prompt['timing'], type: string): string {
  if (timing === 'any-time') return `${game.state.counters.actions[seat]}.${type}`;
  return `${frame.id}.${frame.round}.${frame.turns[seat] ?? 0}.${type}`;
}

/**
 * Why an action's prompt id is not one that stands now.
 * @rule auto.exactly-once
 */
function staleness(game: Game, seat: Seat, { prompt, type }: Action): Refused | undefined {
  const { stack } = game.state;
  // Nearly every action answers the top frame, which spares building the ids of the others.
  if (prompt === undefined || prompt === promptId(game, seat, stack[stack.length - 1], 'question', type))
    return undefined;
  if (prompt === promptId(game, seat, stack[0], 'any-time', type)) return undefined;
  const index = stack.findIndex((frame) => prompt === promptId(game, seat, frame, 'question', type));
  return index < 0
    ? refused('stale', 'Play has moved on since that prompt.')
    : refused('suspended', 'Something else has to be settled first.');
}

function replyParams(game: Game, frame: Frame, reply: Reply<unknown, unknown>, seat: Seat, awaited: boolean): unknown {
  if (!awaited && !reply.anyone) return undefined;
  return reply.params ? reply.params(game, frame.data, seat) : null;
}

function offerParams(game: Game, question: Question<unknown>, offer: Offer, seat: Seat): unknown {
  if (offer.seat !== undefined && offer.seat !== seat) return undefined;
  return question.halts && offer.timing === 'any-time' ? undefined : offer.params(game, seat);
}

function promptOf(game: Game, seat: Seat, frame: Frame, form: Form, timing: Prompt['timing'], params: unknown): Prompt {
  const { type, label, claim } = form;
  const id = game.unwatched ? '' : promptId(game, seat, frame, timing, type);
  const barred = form.barred?.(game.sight(seat), params);
  return barred ? { id, type, label, claim, timing, params, barred } : { id, type, label, claim, timing, params };
}

const allOffers = perRules((rules) => byFrame(rules.all(Offers)));

export function promptsFor(
  game: Game,
  { frame, question, awaiting }: Asking,
  seat: Seat,
  offers: readonly Offer[] = allOffers(game.rules)(frame.kind),
): Prompt[] {
  const prompts: Prompt[] = [];
  const awaited = awaiting.includes(seat);
  for (const reply of question.replies) {
    const params = replyParams(game, frame, reply, seat, awaited);
    if (params !== undefined) prompts.push(promptOf(game, seat, frame, reply.form, 'question', params));
  }
  for (const offer of offers) {
    const params = offerParams(game, question, offer, seat);
    if (params !== undefined) prompts.push(promptOf(game, seat, frame, offer.form, offer.timing, params));
  }
  return prompts;
}

function notOffered(game: Game, seat: Seat, type: string): Refused {
  const form = game.rules.find(Forms, type);
  if (!form) return refused('not-offered', `This game has no action "${type.slice(0, 60)}".`);
  return refused('not-offered', `"${form.label}" is not open to ${game.name(seat)} now.`, form.claim);
}

/** Plays an answer to the open question, or an offer, but none of the steps after it. A refusal changes nothing. */
export function respond(
  game: Game,
  open: Asking,
  seat: Seat,
  { type, answers }: Action,
  vetted?: Vetted,
): Refused | undefined {
  const { frame, question, awaiting } = open;
  const reply = question.replies.find(({ form }) => form.type === type);
  const offer = reply ? undefined : game.rules.find(Offers, type);
  const form = reply?.form ?? offer?.form;
  let params: unknown;
  if (reply) params = replyParams(game, frame, reply, seat, awaiting.includes(seat));
  else if (offer && standsDuring(offer, frame.kind)) params = offerParams(game, question, offer, seat);
  if (!form || params === undefined) return notOffered(game, seat, type);
  let answer: unknown;
  if (vetted?.form === form && vetted.answers === answers) ({ answer } = vetted);
  // Four actions in five are a bare pass, which has nothing to read.
  else if (form !== passForm || answers) {
    const read = readAnswer(form, game.sight(seat), params, answers ?? {});
    if (!read.ok) return read;
    ({ answer } = read);
  }
  game.state.counters.actions[seat]++;
  game.reprompt(frame.data, seat);
  game.runningFrame = frame.id;
  game.runningKind = type;
  offer?.run(game, seat, answer);
  advance(game, reply?.run(game, frame.data, seat, answer));
  return undefined;
}

function isAction(action: unknown): action is Action {
  if (typeof action !== 'object' || action === null) return false;
  const { type, answers } = action as Action;
  return typeof type === 'string' && (answers === undefined || (typeof answers === 'object' && answers !== null));
}

/** Plays one action and every automatic step after it, in place. A refused action changes nothing. */
export function perform(game: Game, seat: string, action: Action): Result<object> {
  if (!isAction(action))
    return refused('malformed', 'An action is an object with a "type" and, if it needs any, "answers".');
  if (typeof seat !== 'string') return refused('malformed', 'A seat is named by the id of its faction.');
  if (!isSeat(game.rules.seats, seat)) return refused('malformed', `"${seat.slice(0, 60)}" has no seat in this game.`);
  if (game.state.stack.length === 0) return refused('not-offered', 'The game is over.');
  const open = openQuestion(game);
  const refusal =
    staleness(game, seat, action) ?? (open ? respond(game, open, seat, action) : notOffered(game, seat, action.type));
  if (refusal) return refusal;
  settle(game);
  return { ok: true };
}
