// What a host keeps beside a game's save, so that the game can be stepped through. Play never reads it.
import { save, type Action, type Answers, type Ruleset, type Seat, type State } from './kernel/index.ts';

/** A move, or a change of rulings, such as a second person at the table calls for. */
export type HistoryEntry = [seat: Seat, type: string, answers?: Answers] | Pick<Ruleset, 'rulings'>;

/** Each turn has a save of its own, so that a later change of rule loses only the turns that it bears on. */
export interface KeptTurn {
  turn: number;
  save: string;
  entries: HistoryEntry[];
}

export type History = readonly KeptTurn[];

export function keptFrom(state: State): KeptTurn {
  return { turn: state.table.turn, save: save(state), entries: [] };
}

/** Words to an ally are not kept, since a finished game's history is open to all. */
export function entryOf(seat: Seat, { type, answers = {} }: Action): HistoryEntry {
  if (type === 'confer') return [seat, type, { text: '…' }];
  return Object.keys(answers).length > 0 ? [seat, type, answers] : [seat, type];
}

export function withEntry(history: History, entry: HistoryEntry, after: State): History {
  const last = history[history.length - 1];
  const longer = history.with(-1, { ...last, entries: [...last.entries, entry] });
  return after.table.turn === last.turn ? longer : [...longer, keptFrom(after)];
}
