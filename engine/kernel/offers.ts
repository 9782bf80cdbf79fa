import { Forms, type Form } from './forms.ts';
import type { Game } from './game.ts';
import { defineRegistry, entry, type Part, type Registry } from './rules.ts';
import type { Seat } from './state.ts';

/** An action that a pack adds to whatever is being asked. Frames that it pushes interrupt that question. */
export interface Offer<Params = unknown, Answer = unknown> {
  form: Form<Params, Answer>;
  /** `timely` belongs to this moment; `any-time` stands through most of the game. */
  timing: 'timely' | 'any-time';
  /** The one faction that has it. Default: all. */
  seat?: Seat;
  /** The frames whose questions it can interrupt. Default: all. */
  during?: readonly { kind: string }[];
  /** The form's parameters, which the seat is sent; undefined where the offer is not open to it. */
  params(game: Game, seat: Seat): Params | undefined;
  run(game: Game, seat: Seat, answer: Answer): void;
}

export const Offers: Registry<Offer> = defineRegistry('offers', (offer) => offer.form.type);

export function defineOffer<Params, Answer>({ form, timing, seat, during, params, run }: Offer<Params, Answer>): Part {
  return { entries: [entry<Offer>(Offers, { form, timing, seat, during, params, run }), entry<Form>(Forms, form)] };
}

/** Whether an offer can interrupt the questions of a kind of frame. */
export function standsDuring({ during }: Offer, kind: string): boolean {
  return during === undefined || during.some((frame) => frame.kind === kind);
}

/** Sorts some offers by the kind of frame that they can interrupt, as each kind is first asked for. */
export function byFrame(offers: readonly Offer[]): (kind: string) => readonly Offer[] {
  const sorted = new Map<string, readonly Offer[]>();
  return (kind) => {
    let standing = sorted.get(kind);
    if (!standing) sorted.set(kind, (standing = offers.filter((offer) => standsDuring(offer, kind))));
    return standing;
  };
}

/** The parameters of a form that takes none, where `open` holds. */
export function openIf(open: unknown): null | undefined {
  return open ? null : undefined;
}
