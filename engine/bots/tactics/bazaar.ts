import type { Tactics } from '../mind.ts';

export const bazaarTactics: Tactics = {};
