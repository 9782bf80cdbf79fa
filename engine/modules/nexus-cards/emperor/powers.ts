import type { Chapter } from '../../../kernel/index.ts';

export const emperorCard: Chapter = { parts: [] };
