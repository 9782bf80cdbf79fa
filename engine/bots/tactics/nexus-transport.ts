import type { Tactics } from '../mind.ts';

export const nexusTransportTactics: Tactics = {};
