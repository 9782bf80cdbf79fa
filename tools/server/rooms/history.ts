// A room's past turns. They are played again only when somebody looks back, so a move costs one short row.
import {
  keptFrom,
  replayTurn,
  save,
  seenBy,
  type HistoryEntry,
  type KeptTurn,
  type SeenMoment,
  type Viewer,
} from '../../../engine/internal.ts';
import type { Past, SentMoment } from '../protocol.ts';
import { RoomError } from './failure.ts';
import type { Repository, Room } from './repository.ts';

/** Most of a view is as it was a moment before. */
function asChanges(moments: readonly SeenMoment[]): SentMoment[] {
  const sent = new Map<string, string>();
  const isNew = ([part, value]: [string, unknown]): boolean => {
    const json = JSON.stringify(value);
    return sent.get(part) !== json && Boolean(sent.set(part, json));
  };
  return moments.map(({ view, ...rest }) => ({
    ...rest,
    view: Object.fromEntries(Object.entries(view).filter(isNew)),
  }));
}

/** A damaged row is left out, and its turn then fails to play again. */
function entryIn(row: string): HistoryEntry[] {
  try {
    return [JSON.parse(row) as HistoryEntry];
  } catch {
    return [];
  }
}

/** One turn, by default the latest. Until the game is over, only what the viewer saw of it leaves the server. */
export function pastOf(repository: Repository, room: Room, viewer: Viewer, asked: string | undefined): Past {
  const { record, state } = room;
  if (!record.started || !state) throw new RoomError('conflict', 'The game has not started.');
  const { turns: marks, length } = record.history;
  const turns = marks.length > 0 ? marks.map(({ turn }) => turn) : [state.table.turn];
  const index = asked === undefined ? turns.length - 1 : turns.map(String).indexOf(asked);
  if (index < 0) throw new RoomError('bad-request', `The turns that this room has kept are ${turns.join(', ')}.`);

  const keptAt = (at: number): KeptTurn | undefined => {
    if (!marks[at]) return undefined;
    const [start = '', ...entries] = repository.history(room, marks[at].at, marks[at + 1]?.at ?? length);
    return { turn: marks[at].turn, save: start, entries: entries.flatMap(entryIn) };
  };
  const excerpt = {
    before: keptAt(index - 1),
    kept: keptAt(index) ?? keptFrom(state),
    end: keptAt(index + 1)?.save ?? save(state),
  };
  const where = { turns, turn: turns[index] };
  if (state.table.outcome) return { ...where, excerpt };
  const played = replayTurn(excerpt);
  return { ...where, seen: played ? asChanges(seenBy(played, viewer)) : null };
}
