import type { Chapter } from '../../../kernel/index.ts';

export const ecazCard: Chapter = { parts: [] };
