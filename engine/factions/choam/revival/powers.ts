import type { Chapter } from '../../../kernel/index.ts';

export const choamRevival: Chapter = { parts: [] };
