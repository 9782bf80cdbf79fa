import {
  amount,
  defineOffer,
  openIf,
  type Fields,
  type Form,
  type Game,
  type Own,
  type Part,
  type Seat,
} from '../kernel/index.ts';
import { boardEvents } from './events.ts';
import { allyOf, sideOf } from './presence.ts';
import { secret } from './secrets.ts';
import { gain, pay, spendable } from './spice.ts';

/**
 * What a seat can put towards a bid or a shipment.
 * @rule bidding.funds
 */
export function fundsWithAid(own: Own): number {
  return spendable(own) + own.aid;
}

/** The least and the most of a price that the ally's spice can cover. */
export function aidRange(own: Own, price: number): { min: number; max: number } {
  return { min: Math.max(0, price - spendable(own)), max: Math.min(own.aid, price) };
}

/** Asks for the ally's share of a price. Left out, it is as small as it can be. */
export function* aidField(own: Own, price: number): Fields<number> {
  if (own.aid === 0) return 0;
  const range = aidRange(own, price);
  return yield* amount({ name: 'aid', label: 'Paid by ally', claim: 'alliance.pay', ...range, fallback: range.min });
}

/** @rule alliance.pay */
export function payWithAid(game: Game, seat: Seat, price: number, aid: number): void {
  game.own(seat).aid -= aid;
  pay(game, seat, price - aid);
  const ally = allyOf(game, seat);
  if (aid > 0 && ally) game.tell(ally, boardEvents.aidPaid({ spice: aid }), [secret.aid(seat), secret.spice(seat)]);
}

/**
 * Aid that was not spent goes home, so that it never becomes a gift.
 * @rule alliance.no-gifts
 */
export function refundAid(game: Game, seat: Seat): void {
  const own = game.own(seat);
  const ally = allyOf(game, seat);
  if (own.aid === 0 || !ally) return;
  gain(game, ally, own.aid);
  game.tellOnly([seat, ally], ally, boardEvents.aidRefunded({ spice: own.aid }), [secret.aid(seat)]);
  own.aid = 0;
}

const aidForm: Form<null, number> = {
  type: 'aid',
  label: 'Set spice aside for ally',
  claim: 'alliance.no-other-pay',
  fields: ({ own }) => amount({ name: 'spice', label: 'Spice', claim: 'alliance.pay', min: 1, max: spendable(own) }),
  summary: () => 'What is not spent comes back when this phase ends.',
};

export const aidOffer: Part = defineOffer({
  form: aidForm,
  timing: 'any-time',
  /** @rule alliance.no-other-pay */
  params(game, seat) {
    const { phase } = game.table;
    return openIf((phase === 'bidding' || phase === 'shipment') && allyOf(game, seat) && spendable(game.own(seat)) > 0);
  },
  /** @rule alliance.pay */
  run(game, seat, spice) {
    const [, ally] = sideOf(game, seat);
    pay(game, seat, spice);
    game.own(ally).aid += spice;
    game.tellOnly([seat, ally], seat, boardEvents.aidSetAside({ spice, ally }));
  },
});
