import type { Chapter } from '../../../kernel/index.ts';

export const discoveryTokens: Chapter = { parts: [] };
