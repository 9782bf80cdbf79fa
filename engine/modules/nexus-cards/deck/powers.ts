import type { Chapter } from '../../../kernel/index.ts';

export const nexusDeck: Chapter = { parts: [] };
