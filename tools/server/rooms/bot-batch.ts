import type { Bot, Level } from '../../../engine/bots/index.ts';
import { engine, EngineError, type Action, type Seat } from '../../../engine/index.ts';
import type { Draft } from './draft.ts';
import { RoomError } from './failure.ts';
import { PASS, play } from './play.ts';
import { awaitedBots, placeAt } from './record.ts';

export interface BotMove {
  seat: Seat;
  action: Action;
}

/**
 * Works out the bots' next moves on a draft that is then thrown away. A batch runs through passes, and ends at `most`
 * moves or with the first that the table can see, so that people can follow the play.
 * @rule auto.bot-batches
 */
export function planBatch(scratch: Draft, botOf: (level: Level) => Bot, most: number): BotMove[] {
  const moves: BotMove[] = [];
  while (moves.length < most) {
    const [place] = awaitedBots(scratch);
    if (!place?.bot) break;
    const { seat } = place;
    const decided = botOf(place.bot).act(engine.view(scratch.game, seat));
    if (!decided) throw new EngineError(`The bot for ${seat} found no action.`);
    // Its answers may share objects with the draft's state, which play changes in place.
    const action = structuredClone(decided);
    const heard = scratch.events.length;
    const refusal = play(scratch, seat, decided);
    if (refusal)
      throw new EngineError(`The bot for ${seat} chose "${action.type}", which was refused: ${refusal.message}`);
    moves.push({ seat, action });
    if (action.type !== PASS && scratch.events.slice(heard).some(({ audience }) => audience === null)) break;
  }
  return moves;
}

/**
 * Plays a batch on the room as it is now, up to the first move whose prompt has closed or whose seat a person has
 * taken. If that is the first of all, nothing is written.
 * @rule auto.bot-batches
 */
export function playBatch(draft: Draft, moves: readonly BotMove[]): void {
  let played = 0;
  for (const { seat, action } of moves) {
    if (!placeAt(draft.record, seat)?.bot || play(draft, seat, action)) break;
    played++;
  }
  if (played === 0) throw new RoomError('conflict', 'Play has moved on since the batch was planned.');
}
