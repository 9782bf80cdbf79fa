import type { Chapter } from '../../../kernel/index.ts';
import { richeseBlackMarket } from './black-market.ts';
import { allyGift } from './gift.ts';
import { auctionMethods } from './methods.ts';
import { cacheAuction } from './schedule.ts';
import { cachePurchase } from './special-karama.ts';
import { takings } from './takings.ts';

export const richeseAuctions: Chapter = {
  parts: [...auctionMethods, ...cacheAuction, ...takings, ...allyGift],
  advanced: [...richeseBlackMarket, ...cachePurchase],
};
