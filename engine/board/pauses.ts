// What packs say of their windows, so that standing orders can tell which to pass and what that gives up.
import { defineRegistry, type Registry, type Scene, type Seat, type View } from '../kernel/index.ts';
import type { CardId } from './zones.ts';

/** A window that opens only in case somebody holds a card. */
export interface CardPause {
  /** The kind of frame that asks, and its step if it has other questions. */
  kind: string;
  step?: string;
  card: CardId;
  /** For the player, where the card has other moments too: which one this is. */
  moment?: string;
  /** Set where only one faction can use the card there. */
  seat?: Seat;
  /** Set where the question is such a window only at times. */
  when?(view: Pick<View, 'frames'>): boolean;
}

export const CardPauses: Registry<CardPause> = defineRegistry('card-pauses');

/** A public reason why a seat may have more to do in a kind of window than others have. It is then always asked. */
export const Errands: Registry<{ kind: string; has(scene: Scene, seat: Seat): boolean }> = defineRegistry('errands');

/** An offer that one faction gets many times a turn, and which it may choose to get less often. */
export interface FrequentOffer {
  kind: string;
  seat: Seat;
  /** For the player: when it is still asked, and so what is given up. */
  terms: string;
  isSpared(view: Pick<View, 'ruleset' | 'frames' | 'table'>): boolean;
}

export const FrequentOffers: Registry<FrequentOffer> = defineRegistry('frequent-offers');
