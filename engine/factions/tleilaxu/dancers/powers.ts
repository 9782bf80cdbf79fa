import type { Chapter } from '../../../kernel/index.ts';

export const tleilaxuDancers: Chapter = { parts: [] };
