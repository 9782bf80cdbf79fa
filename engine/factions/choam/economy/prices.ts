import { cardOf, discard, gain, type CardId } from '../../../board/index.ts';
import type { Game, Scene, Seat } from '../../../kernel/index.ts';
import { cardSaleEvents } from './events.ts';

interface Terms {
  /** How many copies CHOAM must show, to sell one. */
  copies: number;
  price: number;
  claim: string;
}

export function isWorthless(scene: Scene, card: CardId): boolean {
  return cardOf(scene, card).classes.includes('worthless');
}

/**
 * @rule choam.sale.worthless
 * @rule choam.sale.duplicate
 */
export function termsOf(scene: Scene, card: CardId): Terms {
  return isWorthless(scene, card)
    ? { copies: 1, price: 2, claim: 'choam.sale.worthless' }
    : { copies: 2, price: 3, claim: 'choam.sale.duplicate' };
}

/**
 * @rule choam.sale.worthless
 * @rule choam.sale.duplicate
 */
export function cashCard(game: Game, seat: Seat, card: CardId, claim: string): void {
  const { price } = termsOf(game, card);
  discard(game, seat, card);
  gain(game, seat, price);
  game.tell(seat, cardSaleEvents.sold({ card, spice: price }, claim));
}
