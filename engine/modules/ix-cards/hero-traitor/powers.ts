import type { Chapter } from '../../../kernel/index.ts';

export const ixCardsHeroTraitor: Chapter = { parts: [] };
