import { discard, distinct, gain, PartingBar, playable, without, type CardId } from '../../../board/index.ts';
import { defineSpecialKarama, specialCardOf, specialReady, spendSpecial } from '../../../cards/karama/special.ts';
import {
  amount,
  illegal,
  openIf,
  type Form,
  type Game,
  type Part,
  type Refusal,
  type Seat,
  type Sight,
} from '../../../kernel/index.ts';
import { CHOAM } from '../sheet.ts';
import { economyEvents } from './events.ts';

const CLAIM = 'choam.special-karama';
const PRICE = 3;

/** @rule choam.special-karama.cost */
function stockOf(sight: Sight): CardId[] {
  return without(playable(sight.own), [specialCardOf(sight)]);
}

/** Cards that could each be spared may not be spared together, so each is judged with those before it gone. */
function partingRefusal(sight: Sight, cards: readonly CardId[]): Refusal | undefined {
  let { hand } = sight.own;
  for (const card of [specialCardOf(sight), ...cards]) {
    const refusal = PartingBar.check({ ...sight, own: { ...sight.own, hand } }, { card });
    if (refusal) return refusal;
    hand = without(hand, [card]);
  }
  return undefined;
}

function spareCards(sight: Sight): CardId[] {
  return distinct(stockOf(sight)).filter((card) => !partingRefusal(sight, [card]));
}

const cashForm: Form<null, CardId[]> = {
  type: 'karama-cash',
  label: `Karama: sell cards for ${PRICE} each`,
  claim: CLAIM,
  barred: (sight) =>
    spareCards(sight).length > 0 ? undefined : illegal('choam.special-karama.cost', 'No other card can be sold.'),
  *fields(sight) {
    const kinds = spareCards(sight);
    const sold: CardId[] = [];
    for (const card of kinds) {
      const copies = stockOf(sight).filter((other) => other === card);
      const check = (count: number): Refusal | undefined =>
        sold.length + count === 0 && card === kinds.at(-1)
          ? illegal(CLAIM, 'Choose at least one card.')
          : partingRefusal(sight, [...sold, ...copies.slice(0, count)]);
      const label = sight.rules.name(card);
      const count = yield* amount({ name: card, label, claim: CLAIM, min: 0, max: copies.length, fallback: 0, check });
      sold.push(...copies.slice(0, count));
    }
    return sold;
  },
  summary: (_sight, cards) => `The bank pays ${PRICE * cards.length} spice.`,
};

/**
 * @rule choam.special-karama
 * @rule choam.special-karama.cost
 */
function cashIn(game: Game, seat: Seat, cards: CardId[]): void {
  const spice = PRICE * cards.length;
  spendSpecial(game, seat, CLAIM);
  for (const card of cards) discard(game, seat, card);
  gain(game, seat, spice);
  game.tell(seat, economyEvents.soldByKarama({ cards, spice }));
}

export const clearance: Part = defineSpecialKarama({
  form: cashForm,
  timing: 'any-time',
  /**
   * @rule choam.special-karama
   * @rule e2.karama.timing.setup
   */
  params: (game, seat) => openIf(seat === CHOAM && game.table.phase !== 'setup' && specialReady(game, seat)),
  run: cashIn,
});
