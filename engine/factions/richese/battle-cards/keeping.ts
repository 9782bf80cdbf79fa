import type { CardId } from '../../../board/index.ts';
import { spentByUse } from '../../../cards/battle/special-weapons.ts';
import { defineRuling, type Part, type Ruling } from '../../../kernel/index.ts';

export const keeping: Ruling<'discarded' | 'kept'> = defineRuling({
  id: 'richese-card-keep',
  claim: 'q.richese-card-keep',
  question: 'May a winner keep Mirror Weapon, Stone Burner or Portable Snooper?',
  readings: {
    discarded: 'No: each is discarded after use.',
    kept: 'Yes, like any weapon or defense.',
  },
  default: () => 'discarded',
});

/** @rule q.richese-card-keep */
export function discardedAfterUse(card: CardId): Part {
  return spentByUse(card, 'q.richese-card-keep', (scene) => keeping.in(scene) === 'discarded');
}
