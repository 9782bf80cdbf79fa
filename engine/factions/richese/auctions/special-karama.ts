import { costRefusal, hasRoom, PartingBar, pay, removeOne, spendable, type CardId } from '../../../board/index.ts';
import { defineSpecialKarama, specialCardOf, specialReady, spendSpecial } from '../../../cards/karama/special.ts';
import {
  choice,
  defineRuling,
  openIf,
  type Form,
  type Game,
  type Part,
  type Ruling,
  type Seat,
} from '../../../kernel/index.ts';
import { SalePowers } from '../../../phases/index.ts';
import { cache } from '../cache.ts';
import { RICHESE } from '../sheet.ts';
import { auctionEvents } from './events.ts';

const CLAIM = 'richese.special-karama';
const PRICE = 3;

const payee: Ruling<'emperor' | 'bank'> = defineRuling({
  id: 'richese-karama-payee',
  claim: 'q.richese-karama-payee',
  question: "Who is paid for the card that Richese's special Karama buys?",
  readings: {
    emperor: 'The Emperor, or the bank without one.',
    bank: 'The bank.',
  },
  default: () => 'emperor',
  presets: { 'treachery-online': 'bank' },
});

const buyForm: Form<null, CardId> = {
  type: 'karama-cache',
  label: `Karama: buy from the cache for ${PRICE}`,
  claim: CLAIM,
  barred: (sight) =>
    costRefusal(spendable(sight.own), PRICE, CLAIM) ??
    PartingBar.check(sight, { spice: PRICE, card: specialCardOf(sight) }),
  fields: ({ own }) => choice({ name: 'card', label: 'Card', claim: CLAIM, of: 'card', values: cache.get(own) }),
};

/** @rule q.richese-karama-payee */
function passPriceOn(game: Game, seat: Seat): void {
  if (payee.in(game) === 'emperor') SalePowers.open(game, { seat, price: PRICE, hasRoom: hasRoom(game, seat) });
}

/** @rule richese.special-karama */
function buy(game: Game, seat: Seat, card: CardId): void {
  const own = game.own(seat);
  spendSpecial(game, seat, CLAIM);
  pay(game, seat, PRICE);
  removeOne(cache.get(own), card);
  own.hand.push(card);
  game.tell(seat, auctionEvents.purchasePaid({ spice: PRICE }));
  game.tellOnly([seat], seat, auctionEvents.purchaseReceived({ card }));
  passPriceOn(game, seat);
}

/**
 * @rule richese.special-karama
 * @rule e2.karama.timing.setup
 */
function mayBuy(game: Game, seat: Seat): boolean {
  return (
    seat === RICHESE && game.table.phase !== 'setup' && specialReady(game, seat) && cache.get(game.own(seat)).length > 0
  );
}

export const cachePurchase: Part[] = [
  payee,
  defineSpecialKarama({
    form: buyForm,
    timing: 'any-time',
    seat: RICHESE,
    params: (game, seat) => openIf(mayBuy(game, seat)),
    run: buy,
  }),
];
