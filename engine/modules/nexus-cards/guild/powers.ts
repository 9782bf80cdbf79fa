import type { Chapter } from '../../../kernel/index.ts';

export const guildCard: Chapter = { parts: [] };
