import { holds, playSpecial } from '../../board/index.ts';
import {
  defineOffer,
  hasEffect,
  setEffect,
  type Game,
  type Offer,
  type Part,
  type Scene,
  type Seat,
} from '../../kernel/index.ts';
import { KARAMA } from './card.ts';

const USED = 'special-karama-used';

/**
 * Whether a faction still has its special power, which is public, unlike whether it holds the card.
 * @rule faction.special-karama
 * @rule auto.hand-independent
 */
export function specialUnused(scene: Scene, seat: Seat): boolean {
  return !hasEffect(scene, USED, seat);
}

export function specialReady(game: Game, seat: Seat): boolean {
  return specialUnused(game, seat) && holds(game, seat, KARAMA);
}

/**
 * No window opens, so nothing can cancel it.
 * @rule faction.special-karama
 * @rule karama.immune
 */
export function spendSpecial(game: Game, seat: Seat, claim: string): void {
  playSpecial(game, seat, KARAMA, claim);
  setEffect(game, USED, seat, 'game');
}

/** The offer of a faction's special power. Its `run` calls `spendSpecial`. */
export function defineSpecialKarama<Params, Answer>(offer: Offer<Params, Answer>): Part {
  return defineOffer(offer);
}
