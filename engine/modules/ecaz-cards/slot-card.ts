import { defineCards, type CardId, type CardSheet } from '../../board/index.ts';
import type { Part, Scene, Seat } from '../../kernel/index.ts';
import { cardsIn, sidesOf, type BattleData } from '../../phases/index.ts';

/** A card that fills the weapon or defense slot but is neither: being of no class, no Voice can name it. */
export function slotCard(sheet: Pick<CardSheet, 'id' | 'name' | 'claim' | 'summary'>): Part {
  return defineCards({ ...sheet, copies: 1, classes: [], slots: ['weapon', 'defense'], singleUse: true });
}

/** Each card has one copy, so at most one side plays it. */
export function sidePlaying(scene: Scene, battle: BattleData, card: CardId): Seat | undefined {
  return sidesOf(battle).find((seat) => cardsIn(scene, battle.plans[seat]).includes(card));
}
