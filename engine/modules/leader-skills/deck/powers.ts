import type { Chapter } from '../../../kernel/index.ts';

export const skillDeck: Chapter = { parts: [] };
