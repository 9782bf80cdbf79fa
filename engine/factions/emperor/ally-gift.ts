import * as z from 'zod';
import { allyOf, countSchema, escrowSpice, gain, pay, releaseSpice, sideOf, spendable } from '../../board/index.ts';
import {
  amount,
  attempt,
  defineOffer,
  definePower,
  denyUse,
  expire,
  hasEffect,
  illegal,
  isDenied,
  openIf,
  seatSchema,
  setEffect,
  type Form,
  type Game,
  type Part,
  type Power,
  type Seat,
} from '../../kernel/index.ts';
import { EMPEROR } from './sheet.ts';

/** Set while a gift waits in its window, so that gifts do not pile up inside one another. */
const GIVING = 'giving';

function withdrawGift(game: Game, spice: number): void {
  releaseSpice(game, EMPEROR, spice);
  expire(game, GIVING);
}

const gift: Power<{ to: Seat; spice: number }> = definePower({
  id: 'emperor.ally-gift',
  schema: z.strictObject({ to: seatSchema, spice: countSchema }),
  /** @rule emperor.ally-gift */
  resolve(game, { data: { to, spice } }) {
    withdrawGift(game, spice);
    pay(game, EMPEROR, spice);
    gain(game, to, spice);
    game.say(EMPEROR, 'emperor.ally-gift', `gave ${game.name(to)} ${spice} spice.`);
  },
  /**
   * @rule karama.emperor-gift
   * @rule q.karama-alliance-rows
   */
  deny(game, use) {
    withdrawGift(game, use.data.spice);
    denyUse(game, use, 'karama.emperor-gift', 'may give no spice in this phase.', 'phase');
  },
});

const giftForm: Form<null, number> = {
  type: 'gift',
  label: 'Give spice to ally',
  claim: 'emperor.ally-gift',
  barred: (sight) =>
    isDenied(sight, gift) ? illegal('karama.emperor-gift', 'A Karama has barred gifts in this phase.') : undefined,
  fields: ({ own }) =>
    amount({ name: 'spice', label: 'Spice', claim: 'emperor.ally-gift', min: 1, max: spendable(own) }),
};

export const allyGift: Part[] = [
  gift,
  defineOffer({
    form: giftForm,
    timing: 'any-time',
    params: (game, seat) =>
      openIf(seat === EMPEROR && allyOf(game, seat) && spendable(game.own(seat)) > 0 && !hasEffect(game, GIVING)),
    run(game, seat, spice) {
      const [, to] = sideOf(game, seat);
      escrowSpice(game, seat, spice);
      setEffect(game, GIVING, null, GIVING);
      attempt(game, gift.use(seat, `give ${game.name(to)} ${spice} spice`, { to, spice }));
    },
  }),
];
