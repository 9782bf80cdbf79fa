import * as z from 'zod';
import { countSchema, secret, type CardId } from '../../../board/index.ts';
import { MayKeepTakings } from '../../../factions/richese/auctions/takings.ts';
import { RICHESE } from '../../../factions/richese/sheet.ts';
import { defineEffect, type EffectDef, type Form, type Game, type Part } from '../../../kernel/index.ts';
import { Auction, AfterWinningBid, releaseBid } from '../../../phases/index.ts';
import { defineNexusWindow, type NexusWindow } from '../deck/index.ts';
import { richeseCardEvents } from './events.ts';

const PURCHASE = 'nexus-richese.betrayal-purchase';
const SALE = 'nexus-richese.betrayal-sale';
const Diverted: EffectDef = defineEffect('nexus-sale-diverted', 'auction');

/** @rule nexus-richese.betrayal-purchase */
function voidPurchase(game: Game, card: CardId): void {
  const auction = game.within(Auction);
  releaseBid(game, auction);
  auction.taken = true;
  game.hidden.row.shift();
  game.hidden.treacheryDiscards.push(card);
  game.table.lastDiscard = card;
  game.tell(RICHESE, richeseCardEvents.purchaseVoided({ card }), [secret.row]);
}

const VoidPurchase: NexusWindow<CardId> = defineNexusWindow({
  card: RICHESE,
  panel: 'betrayal',
  kind: 'nexus-richese-betrayal-purchase',
  schema: z.string(),
  title: ({ rules }, card) => `Richese would buy its own ${rules.name(card)}. A Nexus card may stop that.`,
  form: { type: 'nexus-richese-betrayal-purchase', label: 'Betrayal: discard that card', claim: PURCHASE },
  run: voidPurchase,
});

export const divertPriceForm: Form<number, undefined> = {
  type: 'nexus-richese-betrayal-sale',
  label: 'Betrayal: send the price to the bank',
  claim: SALE,
};

const DivertPrice: NexusWindow<number> = defineNexusWindow({
  card: RICHESE,
  panel: 'betrayal',
  kind: 'nexus-richese-betrayal-sale',
  schema: countSchema,
  title: (_scene, price) => `Richese would be paid ${price} spice. A Nexus card may send it to the bank.`,
  form: divertPriceForm,
  params: (_game, price) => price,
  /** @rule nexus-richese.betrayal-sale */
  run(game) {
    Diverted.set(game, RICHESE);
    game.tell(RICHESE, richeseCardEvents.priceLost());
  },
});

/** @rule nexus-richese.betrayal-sale */
const unpaid: Part = MayKeepTakings.on((scene, _query, keeps) => (Diverted.has(scene, RICHESE) ? false : keeps));

/**
 * Only a card sold face up is known to be from the cache.
 * @rule nexus-richese.betrayal-purchase
 * @rule nexus-richese.betrayal-sale
 */
const offerBetrayal: Part = AfterWinningBid.on((game, { seat, price }) => {
  const { lot } = game.within(Auction);
  if (lot?.seller !== RICHESE) return;
  if (seat !== RICHESE) DivertPrice.open(game, price);
  else if (lot.shown) VoidPurchase.open(game, lot.shown);
}, 'void');

export const richeseBetrayal: Part[] = [Diverted, VoidPurchase, DivertPrice, unpaid, offerBetrayal];
