import type { Tactics } from '../mind.ts';

export const skillEffectTactics: Tactics = {};
