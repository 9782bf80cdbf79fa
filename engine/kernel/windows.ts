import * as z from 'zod';
import type { Form } from './forms.ts';
import { reply, type AnyNext, type Question, type Reply } from './frames.ts';
import type { Game } from './game.ts';
import { seatSchema } from './seats.ts';
import type { Seat } from './state.ts';

export const passForm: Form<null, undefined> = { type: 'pass', label: 'Pass', claim: 'game.phases' };

export interface Waiting {
  /** The seats that have yet to pass. */
  waiting: Seat[];
}

export const waitingShape: { waiting: z.ZodType<Seat[]> } = { waiting: z.array(seatSchema) };

export function stopWaiting(data: Waiting, seat: Seat): void {
  data.waiting = data.waiting.filter((other) => other !== seat);
}

/** Asks seats again because something has changed, which also stales a pass that was already on its way. */
export function awaitAgain(game: Game, data: Waiting, seats: readonly Seat[]): void {
  for (const seat of seats) game.reprompt(data, seat);
  data.waiting = game.rules.seats.filter((seat) => seats.includes(seat) || data.waiting.includes(seat));
}

type WindowSpec<Data, To> = Pick<Question<Data, To>, 'claim' | 'title' | 'close'> &
  Partial<Pick<Question<Data, To>, 'awaits' | 'replies' | 'halts' | 'routine'>>;

/**
 * A question that stays open until each of its seats has passed. Until then, offers stay open to those that have.
 * Whom it awaits must follow from public facts, or the wait itself would betray a hand.
 */
export function windowStep<Data extends Waiting, To extends AnyNext>(
  window: 'brief' | 'ready',
  spec: WindowSpec<Data, To>,
): Question<Data, To> {
  const pass: Reply<Data> = reply({ form: passForm, run: (_game, data, seat) => stopWaiting(data, seat) });
  return {
    window,
    routine: true,
    awaits: (_game, data) => data.waiting,
    ...spec,
    replies: [...(spec.replies ?? []), pass],
  };
}
