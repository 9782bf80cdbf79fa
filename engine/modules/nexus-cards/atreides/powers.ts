import type { Chapter } from '../../../kernel/index.ts';

export const atreidesCard: Chapter = { parts: [] };
