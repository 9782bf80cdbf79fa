import type { Chapter } from '../../../kernel/index.ts';

export const richeseAuctions: Chapter = { parts: [] };
