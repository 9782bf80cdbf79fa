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
import { useForAlly } from '../../cards/karama/alliance.ts';
import {
  defineOffer,
  definePower,
  defineRuling,
  denyPower,
  illegal,
  isDenied,
  openIf,
  pendingUses,
  seatSchema,
  type Form,
  type Part,
  type Power,
  type Ruling,
  type Seat,
} from '../../kernel/index.ts';
import { emperorEvents } from './events.ts';
import { EMPEROR } from './sheet.ts';

const giftsDenied: Ruling<'one-gift' | 'phase'> = defineRuling({
  id: 'karama-gift',
  claim: 'q.karama-gift',
  question: "How many of the Emperor's gifts does one Karama stop?",
  readings: { 'one-gift': 'That one gift.', phase: 'Every gift in that phase.' },
  default: () => 'one-gift',
  formerly: 'phase',
});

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
   * @rule karama.emperor-gift.payments
   * @rule q.karama-gift
   */
  deny(game, use) {
    releaseSpice(game, EMPEROR, use.data.spice);
    denyPower(game, use, emperorEvents.giftDenied(), giftsDenied.in(game) === 'phase' ? 'phase' : undefined);
  },
});

const giftForm: Form<null, number> = {
  type: 'gift',
  label: 'Give spice to ally',
  claim: 'emperor.ally-gift',
  barred: (sight) =>
    isDenied(sight, gift) ? illegal('q.karama-gift', 'A Karama has barred gifts in this phase.') : undefined,
  fields: (sight) => giveAwayField(sight, 'emperor.ally-gift'),
};

export const allyGift: Part[] = [
  giftsDenied,
  gift,
  EscrowOwed.on((game, seat, owed) =>
    seat === EMPEROR ? owed + sum(pendingUses(game, gift).map(({ data }) => data.spice)) : owed,
  ),
  defineOffer({
    form: giftForm,
    timing: 'any-time',
    seat: EMPEROR,
    params: (game, seat) =>
      openIf(allyOf(game, seat) && spendable(game.own(seat)) > 0 && pendingUses(game, gift).length === 0),
    run(game, seat, spice) {
      const [, to] = sideOf(game, seat);
      escrowSpice(game, seat, spice);

      useForAlly(game, gift.use(seat, `give ${game.name(to)} ${spice} spice`, { to, spice }));
    },
  }),
];
