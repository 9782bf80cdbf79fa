import { allyOf, receiveIncome } from '../../../board/index.ts';
import {
  defineModifier,
  defineRuling,
  type Modifier,
  type Part,
  type Ruling,
  type Scene,
  type Seat,
} from '../../../kernel/index.ts';
import { BankShare } from '../../../phases/index.ts';
import { RICHESE } from '../sheet.ts';
import { auctionEvents } from './events.ts';

/** Whether Richese receives the price of its card. If not, the bank has it, and no power collects it. */
export const MayKeepTakings: Modifier<void, boolean> = defineModifier('bidding', 'MayKeepTakings');

const ownAid: Ruling<'emperor' | 'richese'> = defineRuling({
  id: 'richese-funds-ally',
  claim: 'q.richese-funds-ally',
  question: "Where does the spice go that Richese puts towards its ally's bid on a card of its own?",
  readings: {
    emperor: 'To the Emperor, or the bank without one.',
    richese: 'Back to Richese, with the rest of the price.',
  },
  default: () => 'emperor',
});

/** @rule q.richese-funds-ally */
function paidByRichese(scene: Scene, buyer: Seat, aid: number): number {
  return buyer === allyOf(scene, RICHESE) && ownAid.in(scene) === 'emperor' ? aid : 0;
}

/**
 * @rule richese.auction.payment
 * @rule richese.black-market.sold
 * @rule q.richese-funds-ally
 */
const collect: Part = BankShare.on((game, { seat, price, aid, lot }, forBank) => {
  const spice = seat === RICHESE ? 0 : price - paidByRichese(game, seat, aid);
  const claim = lot.shown ? 'richese.auction.payment' : 'richese.black-market.sold';
  if (spice > 0 && MayKeepTakings.apply(game, undefined, true)) {
    game.tell(RICHESE, auctionEvents.paymentReceived({ spice }, claim));
    receiveIncome(game, { seat: RICHESE, payer: seat, spice, cause: lot.shown ? 'shown-lot' : 'hidden-lot' });
  }
  return forBank - spice;
});

export const takings: Part[] = [ownAid, collect];
