import type { Chapter } from '../../../kernel/index.ts';

export const moritaniCard: Chapter = { parts: [] };
