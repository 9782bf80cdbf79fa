import type { Tactics } from '../mind.ts';

export const skillTactics: Tactics = {};
