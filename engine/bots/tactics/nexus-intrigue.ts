import type { Tactics } from '../mind.ts';

export const nexusIntrigueTactics: Tactics = {};
