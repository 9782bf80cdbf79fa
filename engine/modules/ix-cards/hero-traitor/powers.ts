import { ExtraTraitorCards } from '../../../board/index.ts';
import type { Part, PartGroup } from '../../../kernel/index.ts';

/** @rule cards.cheap-hero-traitor */
const heroTraitor: Part = ExtraTraitorCards.add('cheap-hero');

export const ixCardsHeroTraitor: PartGroup = { parts: [heroTraitor] };
