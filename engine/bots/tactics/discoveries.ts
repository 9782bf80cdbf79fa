import type { Tactics } from '../mind.ts';

export const discoveryTactics: Tactics = {};
