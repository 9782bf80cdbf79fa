import type { Tactics } from '../mind.ts';

export const nexusDeckTactics: Tactics = {};
