import type { Tactics } from '../mind.ts';

export const choamTactics: Tactics = {};
