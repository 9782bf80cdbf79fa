import type { Chapter } from '../../../kernel/index.ts';

export const discoverySpiceCards: Chapter = { parts: [] };
