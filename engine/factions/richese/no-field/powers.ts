import type { Chapter } from '../../../kernel/index.ts';

export const richeseNoField: Chapter = { parts: [] };
