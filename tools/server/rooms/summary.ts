// What an operator may see of each room: who is in it, and nothing of the game.
import { troubleWithFile, type Status, type Store } from '../store/index.ts';
import { decode, NewerRecord } from './record.ts';

export interface Summary {
  code: string;
  status: Status;
  /** In ISO 8601. */
  changedAt: string;
  members: string[];
  /** Why the room cannot be opened. */
  problem: string | null;
}

export function summaries(store: Store): Summary[] {
  return store.list().flatMap(({ code, status, activeAt }): Summary[] => {
    const listed = { code, status, changedAt: new Date(activeAt).toISOString() };
    try {
      const stored = store.read(code);
      if (!stored && store.version(code) === undefined) return [];
      const { members } = decode(stored?.text ?? '').record;
      return [{ ...listed, members: members.map(({ name }) => name), problem: null }];
    } catch (error) {
      const ofRecord = error instanceof NewerRecord ? 'it needs a newer dune-audit' : 'its record is damaged';
      return [{ ...listed, members: [], problem: troubleWithFile(error) ?? ofRecord }];
    }
  });
}
