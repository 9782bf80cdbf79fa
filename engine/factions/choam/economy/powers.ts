import type { Chapter } from '../../../kernel/index.ts';

export const choamEconomy: Chapter = { parts: [] };
