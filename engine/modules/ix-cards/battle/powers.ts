import type { Chapter } from '../../../kernel/index.ts';

export const ixCardsBattle: Chapter = { parts: [] };
