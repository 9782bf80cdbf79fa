import type { Dressing } from './dressing.ts';

export const discoveries: Dressing = {};
