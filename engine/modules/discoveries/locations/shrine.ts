import { occupies, type CardId } from '../../../board/index.ts';
import { KARAMA } from '../../../cards/karama/card.ts';
import { EquivalentCards } from '../../../cards/karama/equivalents.ts';
import type { Part } from '../../../kernel/index.ts';
import { SHRINE } from '../catalog.ts';

const TWINS: Readonly<Record<CardId, CardId>> = { [KARAMA]: 'truthtrance', truthtrance: KARAMA };

/** @rule discovery.shrine */
export const shrine: Part = EquivalentCards.on((scene, { seat, card }, cards) =>
  occupies(scene, seat, SHRINE) ? cards.concat(TWINS[card] ?? []) : cards,
);
