import type { Tactics } from '../mind.ts';

export const noFieldTactics: Tactics = {};
