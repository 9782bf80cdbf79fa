import type { Chapter } from '../../../kernel/index.ts';

export const fremenCard: Chapter = { parts: [] };
