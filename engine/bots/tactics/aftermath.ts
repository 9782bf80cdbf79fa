import type { Tactics } from '../mind.ts';

export const aftermathTactics: Tactics = {};
