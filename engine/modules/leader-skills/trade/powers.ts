import type { Chapter } from '../../../kernel/index.ts';

export const tradeSkills: Chapter = { parts: [] };
