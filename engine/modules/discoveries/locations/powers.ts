import type { Chapter } from '../../../kernel/index.ts';

export const discoveryLocations: Chapter = { parts: [] };
