import type { Chapter } from '../../../kernel/index.ts';

export const beneGesseritCard: Chapter = { parts: [] };
