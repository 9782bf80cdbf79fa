import type { Chapter } from '../../../kernel/index.ts';

export const choamCard: Chapter = { parts: [] };
