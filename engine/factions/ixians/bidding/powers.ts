import type { Chapter } from '../../../kernel/index.ts';

export const ixiansBidding: Chapter = { parts: [] };
