import { createBot, type Level } from '../../../../engine/bots/index.ts';
import type { Action, View } from '../../../../engine/core.ts';

/** All that a bot is told: its seat's view, and the seed of its own dice. */
export interface Problem {
  level: Level | 'random';
  seed: string;
  view: View;
}

export function solve({ level, seed, view }: Problem): Action | null {
  return createBot(level, seed).act(view);
}
