import type { PartGroup } from '../../../kernel/index.ts';
import { richeseBlackMarket } from './black-market.ts';
import { auctionEvents } from './events.ts';
import { allyGift } from './gift.ts';
import { auctionMethods } from './methods.ts';
import { cacheAuction } from './schedule.ts';
import { cachePurchase } from './special-karama.ts';
import { takings } from './takings.ts';

export const richeseAuctions: PartGroup = {
  parts: [auctionEvents, ...auctionMethods, ...cacheAuction, ...takings, ...allyGift],
  advanced: [...richeseBlackMarket, ...cachePurchase],
};
