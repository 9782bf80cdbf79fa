import type { CardId } from '../../../board/index.ts';
import { defineRuling, hasEffect, setEffect, type Game, type Ruling, type Scene } from '../../../kernel/index.ts';

export const karamaScope: Ruling<'card' | 'all'> = defineRuling({
  id: 'choam-karama-scope',
  claim: 'q.choam-karama-scope',
  question: "How much does a Karama against CHOAM's sale or Worthless power stop?",
  readings: {
    card: 'That use of that card, for the phase.',
    all: 'That use of every card, for the phase.',
  },
  default: () => 'card',
});

type CardUse = 'sale' | 'power';

/** @rule q.choam-karama-scope */
function effectOf(scene: Scene, use: CardUse, card: CardId): string {
  return karamaScope.in(scene) === 'all' ? `choam-${use}-stopped` : `choam-${use}-stopped:${card}`;
}

export function stopForPhase(game: Game, use: CardUse, card: CardId): void {
  setEffect(game, effectOf(game, use, card), null, 'phase');
}

export function isStopped(scene: Scene, use: CardUse, card: CardId): boolean {
  return hasEffect(scene, effectOf(scene, use, card));
}
