import type { Tactics } from '../mind.ts';

export const ixiansTactics: Tactics = {};
