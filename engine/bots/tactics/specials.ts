import type { Tactics } from '../mind.ts';

export const specialsTactics: Tactics = {};
