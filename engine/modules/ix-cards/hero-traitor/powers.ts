import { ExtraTraitorCards } from '../../../board/index.ts';
import type { Chapter, Part } from '../../../kernel/index.ts';

/** @rule cards.cheap-hero-traitor */
const heroTraitor: Part = ExtraTraitorCards.add('cheap-hero');

export const ixCardsHeroTraitor: Chapter = { parts: [heroTraitor] };
