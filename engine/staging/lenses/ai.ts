import { createBot, LEVELS } from '../../bots/index.ts';
import type { Action, Engine, State } from '../../kernel/index.ts';
import { difference } from './difference.ts';

export interface BotTrial {
  /** How many awaited seats were tried. */
  prompts: number;
  /** The actions that some level could only sample. */
  fallbacks: string[];
  fault?: string;
}

/** Has each level of bot answer for each seat that a position waits for. */
export function tryBots(engine: Engine, state: State, makeBot: typeof createBot = createBot): BotTrial {
  const trial: BotTrial = { prompts: 0, fallbacks: [] };
  for (const seat of engine.awaiting(state)) {
    const view = engine.view(state, seat);
    const accepted: Action[] = [];
    trial.prompts++;
    for (const level of LEVELS) {
      const decision = makeBot(level, state.counters.frames).decide(view);
      const who = `The ${level} bot, playing ${seat},`;
      if (!decision) return { ...trial, fault: `${who} has no answer to: ${view.question?.title}` };
      const { action, source } = decision;
      if (source === 'fallback') trial.fallbacks.push(`${action.type} (${view.question?.kind})`);
      if (accepted.some((known) => !difference(known, action))) continue;
      const played = engine.apply(state, seat, action);
      if (!played.ok) return { ...trial, fault: `${who} had "${action.type}" refused: ${played.refusal.message}` };
      accepted.push(action);
    }
  }
  return trial;
}
