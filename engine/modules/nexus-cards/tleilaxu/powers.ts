import type { Chapter } from '../../../kernel/index.ts';

export const tleilaxuCard: Chapter = { parts: [] };
