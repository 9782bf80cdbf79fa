import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBot } from '../../engine/bots/index.ts';
import { engine, save } from '../../engine/index.ts';

export const SAMPLES = join(import.meta.dirname, 'samples');
export const sample = (name) => readFileSync(join(SAMPLES, name), 'utf8');
export const samplesOf = (format) => readdirSync(SAMPLES).filter((name) => name.startsWith(`${format}-v`));

export function must(result) {
  if (!result.ok) throw new Error(result.refusal.message);
  return result;
}

/** Each position that bots reach from this one, with the move that they choose there. */
export function* positionsFrom(start, moves) {
  const bot = createBot('easy', 1);
  for (let state = start, made = 0; made < moves && !state.table.outcome; made++) {
    const awaiting = engine.awaiting(state);
    if (awaiting.length === 0) throw new Error('Nobody has won, and play waits for nobody.');
    const seat = awaiting[made % awaiting.length];
    const action = bot.act(engine.view(state, seat));
    yield { state, seat, action };
    ({ state } = must(engine.apply(state, seat, action)));
  }
}

/** Throws unless everybody can see the game, bots can play it, and what they reach can be saved and loaded. */
export function playSoundly(state, moves) {
  for (const viewer of [null, ...state.ruleset.factions]) engine.view(state, viewer);
  const reached = [...positionsFrom(state, moves + 1)].at(-1)?.state ?? state;
  return must(engine.load(save(reached))).state;
}
