import { feeSchema, receiveIncome, type Fee } from '../../board/index.ts';
import { definePower, denyPower, type Part, type Power } from '../../kernel/index.ts';
import { SalePowers } from '../../phases/index.ts';
import { emperorEvents } from './events.ts';
import { EMPEROR } from './sheet.ts';

const income: Power<Fee> = definePower({
  id: 'emperor.auction-income',
  schema: feeSchema,
  show: ({ spice }) => spice,
  /** @rule emperor.auction-income */
  resolve(game, { data }) {
    game.tell(EMPEROR, emperorEvents.incomeReceived({ spice: data.spice }));
    receiveIncome(game, { seat: EMPEROR, cause: 'card', ...data });
  },
  /** @rule karama.emperor-income */
  deny: (game, use) => denyPower(game, use, emperorEvents.incomeDenied({ spice: use.data.spice })),
});

/**
 * @rule emperor.auction-income
 * @rule q.auction-ally-share
 */
const collect: Part = SalePowers.on((_scene, { seat, price }) =>
  seat !== EMPEROR && price > 0
    ? income.use(EMPEROR, `collect the ${price} spice`, { payer: seat, spice: price })
    : undefined,
);

export const auctionIncome: Part[] = [income, collect];
