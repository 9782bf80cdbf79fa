import type { Chapter } from '../../../kernel/index.ts';

export const ixiansRevival: Chapter = { parts: [] };
