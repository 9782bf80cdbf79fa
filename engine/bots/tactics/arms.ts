import type { Tactics } from '../mind.ts';

export const armsTactics: Tactics = {};
