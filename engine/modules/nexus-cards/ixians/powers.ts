import type { Chapter } from '../../../kernel/index.ts';

export const ixiansCard: Chapter = { parts: [] };
