// Standing orders: passes that a player gives in advance. They are judged from public facts, so they tell nothing of a hand.
import * as z from 'zod';
import { Attempt, cancellable, shown, type Seat, type View } from './kernel/index.ts';

/** What a brief window is about: a power, or else the rule that opens it. */
export interface Topic {
  /** The claim that states it. */
  id: string;
  /** How the window put it, when the order was given. */
  label: string;
}

export interface Orders {
  /** Pass whenever one of these is all that a window is about. */
  topics: Topic[];
  /** Pass every brief window that is routine. */
  everyTopic: boolean;
  /** Pass every routine window of this one phase, those that wait for readiness included. */
  until: { turn: number; phase: string } | null;
}

export const NO_ORDERS: Orders = { topics: [], everyTopic: false, until: null };

const MOST_TOPICS = 200;
const LONGEST_LABEL = 300;

export const ordersSchema: z.ZodType<Orders> = z.strictObject({
  topics: z.array(z.strictObject({ id: z.string().max(100), label: z.string().max(LONGEST_LABEL) })).max(MOST_TOPICS),
  everyTopic: z.boolean(),
  until: z.strictObject({ turn: z.int(), phase: z.string().max(100) }).nullable(),
});

/** A spectator's view will do. */
type PublicView = Pick<View, 'question' | 'frames' | 'table'>;

/** What the open window asks a seat to pass on; nothing unless it is brief and routine. */
export function topicsOf(view: PublicView, seat: Seat, name: (id: string) => string): Topic[] {
  const { question } = view;
  if (!question?.routine || question.window !== 'brief') return [];
  const attempt = question.kind === Attempt.kind ? shown(view, Attempt) : undefined;
  const topics = attempt
    ? cancellable(attempt, seat).map(({ power, owner, intent }) => ({
        id: power,
        label: `${name(owner)} would ${intent}.`,
      }))
    : [{ id: question.claim, label: question.title }];
  return topics.map(({ id, label }) => ({ id, label: label.slice(0, LONGEST_LABEL) }));
}

export function lastsUntilPhaseEnds({ until }: Orders, { table }: Pick<View, 'table'>): boolean {
  return until?.turn === table.turn && until.phase === table.phase;
}

/**
 * Whether a seat's orders pass the open question for it. Only a routine window is ever passed.
 * @rule auto.standing-orders
 */
export function passesUnder(orders: Orders, view: PublicView, seat: Seat): boolean {
  const { question } = view;
  if (!question?.routine || !question.awaiting.includes(seat)) return false;
  if (lastsUntilPhaseEnds(orders, view)) return true;
  if (question.window !== 'brief') return false;
  return (
    orders.everyTopic || topicsOf(view, seat, String).every(({ id }) => orders.topics.some((topic) => topic.id === id))
  );
}
