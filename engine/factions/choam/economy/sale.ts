import * as z from 'zod';
import { distinct, PartingBar, playable, without, type CardId } from '../../../board/index.ts';
import {
  attempt,
  choice,
  definePower,
  denyPower,
  illegal,
  PowerBar,
  type Form,
  type Game,
  type Power,
  type Refusal,
  type Scene,
  type Sight,
} from '../../../kernel/index.ts';
import { CHOAM } from '../sheet.ts';
import { economyEvents } from './events.ts';
import { cashCard, termsOf } from './prices.ts';
import { isStopped, stopForPhase } from './scope.ts';

function shownCards(scene: Scene, card: CardId): CardId[] {
  return Array.from({ length: termsOf(scene, card).copies }, () => card);
}

/** @rule choam.sale.exact */
function hasCopies(sight: Sight, card: CardId): boolean {
  return playable(sight.own).filter((other) => other === card).length >= termsOf(sight, card).copies;
}

function saleRefusal(sight: Sight, card: CardId): Refusal | undefined {
  const { claim } = termsOf(sight, card);
  if (!hasCopies(sight, card)) return illegal(claim, 'Only a Worthless card or a second copy can be sold.');
  if (isStopped(sight, 'sale', card)) return illegal('choam.karama.sale', 'A Karama has stopped that sale this phase.');
  return PowerBar.check(sight, { power: claim }) ?? PartingBar.check(sight, { card });
}

export const sellForm: Form<null, CardId> = {
  type: 'sell',
  label: 'Sell a card',
  claim: 'choam.sale.window',
  barred(sight) {
    const cards = playable(sight.own);
    if (cards.some((card) => !saleRefusal(sight, card))) return undefined;
    const nearest = cards.find((card) => hasCopies(sight, card));
    return nearest
      ? saleRefusal(sight, nearest)
      : illegal('choam.sale.duplicate', 'No Worthless card or second copy is in hand.');
  },
  fields: (sight) =>
    choice({
      name: 'card',
      label: 'Card',
      claim: 'choam.sale.window',
      of: 'card',
      values: distinct(playable(sight.own)),
      check: (card) => saleRefusal(sight, card),
    }),
  summary: (sight, card) => `The bank pays ${termsOf(sight, card).price} spice.`,
};

function takeBack(game: Game, card: CardId): void {
  const { escrow } = game.own(CHOAM);
  escrow.cards = without(escrow.cards, shownCards(game, card));
}

export const sale: Power<CardId> = definePower({
  id: 'choam.sale.window',
  schema: z.string(),
  show: (card) => card,
  loadProblem: (game, { data }) =>
    game.own(CHOAM).escrow.cards.includes(data) ? undefined : 'its card is not in escrow',
  /**
   * @rule choam.sale.worthless
   * @rule choam.sale.duplicate
   */
  resolve(game, { data: card }) {
    takeBack(game, card);
    cashCard(game, CHOAM, card, termsOf(game, card).claim);
  },
  /** @rule choam.karama.sale */
  deny(game, use) {
    takeBack(game, use.data);
    stopForPhase(game, 'sale', use.data);
    denyPower(game, use, economyEvents.saleDenied({ card: use.data }));
  },
});

/** Every copy shown waits in escrow, so that the one to be kept cannot be played in the Karama window. */
export function declareSale(game: Game, card: CardId): void {
  const { copies, price } = termsOf(game, card);
  game.own(CHOAM).escrow.cards.push(...shownCards(game, card));
  const what = copies > 1 ? `show ${game.name(card)} twice, and sell one` : `sell ${game.name(card)}`;
  attempt(game, sale.use(CHOAM, `${what} for ${price} spice`, card));
}
