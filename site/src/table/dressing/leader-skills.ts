import type { Dressing } from './dressing.ts';

export const leaderSkills: Dressing = {};
