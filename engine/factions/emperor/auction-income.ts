import { countSchema, gain } from '../../board/index.ts';
import { definePower, denyUse, type Part, type Power } from '../../kernel/index.ts';
import { CardSold } from '../../phases/index.ts';
import { EMPEROR } from './sheet.ts';

const income: Power<number> = definePower({
  id: 'emperor.auction-income',
  schema: countSchema,
  show: (data) => data,
  /** @rule emperor.auction-income */
  resolve(game, { data: price }) {
    gain(game, EMPEROR, price);
    game.say(EMPEROR, 'emperor.auction-income', `received the ${price} spice.`);
  },
  /** @rule karama.emperor-income */
  deny: (game, use) => denyUse(game, use, 'karama.emperor-income', `saw the ${use.data} spice go to the bank.`),
});

/**
 * @rule emperor.auction-income
 * @rule q.auction-ally-share
 */
const collect: Part = CardSold.on((_scene, { seat, price }) =>
  seat !== EMPEROR && price > 0 ? income.use(EMPEROR, `collect the ${price} spice`, price) : undefined,
);

export const auctionIncome: Part[] = [income, collect];
