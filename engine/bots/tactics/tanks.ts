import type { Tactics } from '../mind.ts';

export const tanksTactics: Tactics = {};
