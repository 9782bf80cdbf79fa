import type { Chapter } from '../../../kernel/index.ts';

export const aftermathSkills: Chapter = { parts: [] };
