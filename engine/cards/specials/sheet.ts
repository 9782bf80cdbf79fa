import { defineCards, type CardSheet } from '../../board/index.ts';
import type { Part } from '../../kernel/index.ts';

/** The sheet of a card that is played outside battle plans. */
export function specialCard(sheet: Omit<CardSheet, 'classes' | 'slots'>): Part {
  return defineCards({ ...sheet, classes: [], slots: [] });
}
