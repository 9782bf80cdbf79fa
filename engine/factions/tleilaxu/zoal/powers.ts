import type { Chapter } from '../../../kernel/index.ts';

export const tleilaxuZoal: Chapter = { parts: [] };
