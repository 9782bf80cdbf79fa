import type { Tactics } from '../mind.ts';

export const nexusBattleTactics: Tactics = {};
