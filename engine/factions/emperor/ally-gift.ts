import * as z from 'zod';
import {
  allyOf,
  countSchema,
  EscrowOwed,
  escrowSpice,
  gain,
  giveAwayField,
  lostAlly,
  pay,
  releaseSpice,
  sideOf,
  spendable,
  sum,
} from '../../board/index.ts';
import {
  attempt,
  defineOffer,
  definePower,
  denyPower,
  illegal,
  isDenied,
  openIf,
  pendingUses,
  seatSchema,
  type Form,
  type Part,
  type Power,
  type Seat,
} from '../../kernel/index.ts';
import { emperorEvents } from './events.ts';
import { EMPEROR } from './sheet.ts';

const gift: Power<{ to: Seat; spice: number }> = definePower({
  id: 'emperor.ally-gift',
  schema: z.strictObject({ to: seatSchema, spice: countSchema }),
  loadProblem: (game, { data }) =>
    allyOf(game, data.to) !== EMPEROR && !lostAlly(game, EMPEROR) ? 'the gift is not for an ally' : undefined,
  /** @rule emperor.ally-gift */
  resolve(game, { data: { to, spice } }) {
    releaseSpice(game, EMPEROR, spice);
    if (allyOf(game, EMPEROR) !== to) return;
    pay(game, EMPEROR, spice);
    gain(game, to, spice);
    game.tell(EMPEROR, emperorEvents.spiceGiven({ to, spice }));
  },
  /**
   * @rule karama.emperor-gift
   * @rule q.karama-alliance-rows
   */
  deny(game, use) {
    releaseSpice(game, EMPEROR, use.data.spice);
    denyPower(game, use, emperorEvents.giftDenied(), 'phase');
  },
});

const giftForm: Form<null, number> = {
  type: 'gift',
  label: 'Give spice to ally',
  claim: 'emperor.ally-gift',
  barred: (sight) =>
    isDenied(sight, gift) ? illegal('karama.emperor-gift', 'A Karama has barred gifts in this phase.') : undefined,
  fields: (sight) => giveAwayField(sight, 'emperor.ally-gift'),
};

export const allyGift: Part[] = [
  gift,
  EscrowOwed.on((game, seat, owed) =>
    seat === EMPEROR ? owed + sum(pendingUses(game, gift).map(({ data }) => data.spice)) : owed,
  ),
  defineOffer({
    form: giftForm,
    timing: 'any-time',
    params: (game, seat) =>
      openIf(
        seat === EMPEROR && allyOf(game, seat) && spendable(game.own(seat)) > 0 && pendingUses(game, gift).length === 0,
      ),
    run(game, seat, spice) {
      const [, to] = sideOf(game, seat);
      escrowSpice(game, seat, spice);

      attempt(game, gift.use(seat, `give ${game.name(to)} ${spice} spice`, { to, spice }));
    },
  }),
];
