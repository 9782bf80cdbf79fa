import type { Dressing } from './dressing.ts';

export const nexusCards: Dressing = {};
