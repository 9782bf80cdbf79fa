import type { Chapter } from '../../../kernel/index.ts';

export const strengthSkills: Chapter = { parts: [] };
