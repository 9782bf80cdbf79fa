import type { Chapter } from '../../../kernel/index.ts';

export const richeseCard: Chapter = { parts: [] };
