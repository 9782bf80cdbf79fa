import type { Chapter } from '../../../kernel/index.ts';

export const harkonnenCard: Chapter = { parts: [] };
