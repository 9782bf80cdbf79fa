import type { Chapter } from '../../../kernel/index.ts';

export const tleilaxuRevival: Chapter = { parts: [] };
