// Secrets that a seat makes by choosing: those already sealed, and the one that a move is making now.
import { allyOf, secret, without } from '../../board/index.ts';
import {
  seatsIn,
  type Action,
  type Engine,
  type Own,
  type SealedData,
  type Seat,
  type State,
  type Value,
} from '../../kernel/index.ts';
import { cardsIn, isDisc, NONE, Plans, type Plan } from '../../phases/index.ts';
import { withOwn, type Subject, type Variation } from './secrets.ts';

const SPARE_CARDS = { weapon: 'crysknife', defense: 'snooper' } as const;

function sealedIn(data: unknown): SealedData<unknown> | undefined {
  return typeof data === 'object' && data !== null && 'seats' in data && 'answers' in data
    ? (data as SealedData<unknown>)
    : undefined;
}

/** A plan that differs in every element, with the hand and escrow that it needs. */
function otherPlan({ rules, state }: Subject, seat: Seat, plan: Plan): { answer: Plan; own: Partial<Own> } {
  const scene = { rules, table: state.table };
  const { hand, escrow, leaders } = state.own[seat];
  const answer: Plan = {
    leader: (isDisc(scene, plan.leader) && leaders.find((leader) => leader !== plan.leader)) || plan.leader,
    weapon: plan.weapon === NONE ? SPARE_CARDS.weapon : NONE,
    defense: plan.defense === NONE ? SPARE_CARDS.defense : NONE,
    dial: plan.dial > 0 ? 0 : 1,
    support: 0,
    extras: [],
  };
  const swap = (cards: string[]): string[] => [...without(cards, cardsIn(scene, plan)), ...cardsIn(scene, answer)];
  return {
    answer,
    own: {
      hand: swap(hand),
      escrow: { spice: Math.max(0, escrow.spice - plan.support - (plan.stake ?? 0)), cards: swap(escrow.cards) },
    },
  };
}

function otherAnswer(
  subject: Subject,
  kind: string,
  seat: Seat,
  given: unknown,
): { answer: unknown; own?: Partial<Own> } {
  if (kind === Plans.kind) return otherPlan(subject, seat, given as Plan);
  if (typeof given === 'number') return { answer: given === 1 ? 2 : 1 };
  const { traitors } = subject.state.own[seat];
  if (traitors.includes(given as string)) return { answer: traitors.find((leader) => leader !== given) ?? given };
  if (kind === 'skill-choice') {
    const lesson = given as { leader: string };
    return { answer: { ...lesson, leader: subject.state.own[seat].leaders.find((id) => id !== lesson.leader) } };
  }
  throw new Error(`The Privacy lens has no way to change an answer sealed in "${kind}".`);
}

/** Dials, plans and kept traitors that wait to be revealed. */
export function* sealedSecrets(subject: Subject): Generator<Variation> {
  const { state } = subject;
  for (const [index, frame] of state.stack.entries()) {
    const sealed = sealedIn(frame.data);
    for (const seat of seatsIn(sealed?.answers ?? {})) {
      const given = sealed?.answers[seat];
      const { answer, own = {} } = otherAnswer(subject, frame.kind, seat, given);
      const data = { ...sealed, answers: { ...sealed?.answers, [seat]: answer } };
      yield {
        what: `the answer that ${seat} sealed`,
        names: [secret.sealed],
        knownTo: [seat],
        state: { ...withOwn(state, seat, own), stack: state.stack.with(index, { ...frame, data }) },
      };
    }
  }
}

interface Confidence {
  /** Who besides its maker may learn the answer. */
  with: Seat[];
  /** The names under which an event may disclose it. */
  names: string[];
  /** The one field that is secret, where the others are not. */
  field?: string;
}

/** Nothing, if an action's answers are public. */
function confidence({ rules, state }: Subject, seat: Seat, { type, answers }: Action): Confidence | undefined {
  const ally = allyOf({ rules, table: state.table }, seat) as Seat;
  const dataOf = <Data>(kind: string): Data => state.stack.findLast((frame) => frame.kind === kind)?.data as Data;
  switch (type) {
    case 'dial-storm':
    case 'keep-traitor':
    case 'plan':
    case 'silent-bid':
    case 'assign-skill':
      return { with: [], names: [secret.sealed] };
    case 'predict':
      return { with: [], names: [secret.slice('prediction')] };
    case 'aid':
      return { with: [ally], names: [secret.aid(ally)] };
    case 'karama-cache':
    case 'technology':
    case 'return-card':
      return { with: [], names: [secret.row] };
    case 'gift-card':
      return { with: [ally], names: [] };
    case 'take-discard':
    case 'swap-dancer':
    case 'return-traitors':
      return { with: [], names: [] };
    case 'swap-traitor':
      return { with: [], names: [], field: 'keep' };
    case 'distrans':
      return { with: [answers?.to as Seat], names: [], field: 'card' };
    case 'nexus-richese-cunning':
    case 'ship-no-field':
      return { with: [], names: [secret.slice('no-field')], field: 'token' };
    case 'give-back':
    case 'mentat-show':
      return { with: [dataOf<{ target: Seat }>(type).target], names: [] };
    case 'disclose': {
      const { aggressor, defender } = dataOf<{ aggressor: Seat; defender: Seat }>('battle');
      return { with: ['atreides', aggressor, defender], names: [] };
    }
    default:
      return undefined;
  }
}

/** A legal answer that differs from the given one wherever it can, or in one field alone. */
function otherAction(engine: Engine, state: State, seat: Seat, action: Action, field?: string): Action | undefined {
  const view = engine.view(state, seat);
  const prompt = view.prompts.find(({ type }) => type === action.type);
  const answers: Record<string, Value> = {};
  while (prompt) {
    const options = engine.options(view, prompt, answers);
    if (!options.ok || options.field?.legal.length === 0) return undefined;
    if (!options.field) return { ...action, answers };
    const { name, legal, fallback } = options.field;
    const given = (action.answers?.[name] as Value | undefined) ?? fallback;
    const kept = field !== undefined && field !== name;
    answers[name] = (kept ? given : legal.find((value) => value !== given)) ?? legal[0];
  }
  return undefined;
}

/** The same accepted move with another answer, where the answer is itself a secret. */
export function* secretChoice(engine: Engine, subject: Subject, seat: Seat, given: Action): Generator<Variation> {
  const { state } = subject;
  const kept = confidence(subject, seat, given);
  const action = kept && otherAction(engine, state, seat, given, kept.field);
  if (!kept || !action) return;
  yield { what: `what ${seat} chose`, names: kept.names, knownTo: [seat, ...kept.with], state, action };
}
