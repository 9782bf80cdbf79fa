import { IncomeReceived, pay } from '../../../board/index.ts';
import { CachePicker } from '../../../factions/richese/auctions/cache-sale.ts';
import type { Part } from '../../../kernel/index.ts';
import { payOccupier } from '../occupation.ts';
import { occupierOf } from '../worlds.ts';

const WORLD = 'richese-world';

/** @rule richese-world.occupied */
const occupierPicks: Part = CachePicker.on((scene, _query, seat) => occupierOf(scene, WORLD) ?? seat);

/** @rule richese-world.occupied-payment */
const takeHalf: Part = IncomeReceived.on((game, { seat, claim, spice }) => {
  if (claim !== 'richese.auction.payment' || !occupierOf(game, WORLD)) return;
  const half = Math.floor(spice / 2);
  pay(game, seat, half);
  payOccupier(game, WORLD, half, 'richese-world.occupied-payment');
});

export const richeseAuctionFace: Part[] = [occupierPicks, takeHalf];
