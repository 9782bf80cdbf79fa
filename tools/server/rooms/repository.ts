import { LOCK_WAIT_MS, type Store } from '../store/index.ts';
import { Draft } from './draft.ts';
import { busy, RoomError, type Report } from './failure.ts';
import type { Entries, LogName } from './logs.ts';
import { decode, NewerRecord, type Contents } from './record.ts';
import { newCode } from './secrets.ts';

/** Version 1 kept the words of an event alone. */
const UNTYPED = { type: 'words', data: {} };

/** One committed version of a room. It is shared: read it, never change it. */
export interface Room extends Contents {
  code: string;
  version: number;
}

export interface Receipt {
  /** Unique in the room. */
  id: string;
  /** Of what was asked, which tells a retry from another request under the same id. */
  fingerprint: string;
}

interface Asker {
  receiptIn?: (room: Room) => Receipt | undefined;
  /** Somebody who is not yet a member, and whose write therefore upgrades no older save. */
  stranger?: boolean;
}

/** The stored size of the rooms that are kept parsed: several hundred late six-seat games. */
const CACHED_CHARACTERS = 16_000_000;
/** Each lost race means that another process has committed, so losing this many in a row is a flood. */
const ATTEMPTS = 50;

export function noRoom(): RoomError {
  return new RoomError('no-room', 'There is no room with that code.');
}

/** Reads rooms through a cache that is checked against the store's version, and changes them by compare-and-swap. */
export class Repository {
  readonly #cache = new Map<string, { room: Room; size: number }>();
  readonly #damageReported = new Set<string>();
  /** The end of each room's line of changes. */
  readonly #lines = new Map<string, Promise<unknown>>();
  #cachedSize = 0;

  constructor(
    private readonly store: Store,
    private readonly report: Report,
    private readonly now: () => number,
  ) {}

  /** @rule auto.reads-never-write */
  read(code: string): Room {
    const cached = this.#cache.get(code);
    if (cached && cached.room.version === this.store.version(code)) return this.#keep(cached.room, cached.size);
    this.#forget(code);
    const stored = this.store.read(code);
    if (!stored) throw noRoom();
    const contents = this.#checked(code, () => decode(stored.text));
    return this.#keep({ ...contents, code, version: stored.version }, stored.text.length);
  }

  /** A log from one position to its end, as it stood at this version. */
  entries<Log extends LogName>({ code, record }: Room, log: Log, from: number): Entries[Log][] {
    const { length } = record.logs[log];
    if (from >= length) return [];
    const texts = this.store.entries(code, log, from, length);
    return this.#checked(code, () => {
      if (texts.length !== length - from) throw new Error(`its "${log}" log has lost entries`);
      return texts.map((text) => ({ ...(log === 'events' && UNTYPED), ...JSON.parse(text) }) as Entries[Log]);
    });
  }

  /** Rows of the history, unchecked: play never reads them, so their damage is not the room's. */
  history({ code }: Room, from: number, to: number): string[] {
    return this.store.entries(code, 'history', from, to);
  }

  draftOf(contents: Contents): Draft {
    return new Draft(contents, this.now());
  }

  async create(draft: Draft): Promise<string> {
    const change = draft.toChange();
    for (;;) {
      const code = newCode();
      if (await this.store.queue(() => this.store.create(code, change))) return code;
    }
  }

  /** Writes nothing if the code is taken. */
  async createAt(code: string, draft: Draft): Promise<void> {
    const change = draft.toChange();
    await this.store.queue(() => this.store.create(code, change));
  }

  /** Undefined if there is no such room. */
  versionOf(code: string): number | undefined {
    return this.store.version(code);
  }

  /** Deletes a room unless `check` throws. If the room changes first, it is checked again. */
  async remove(code: string, check: (room: Room) => void): Promise<void> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const room = this.read(code);
      check(room);
      if (await this.store.queue(() => this.store.removeAt(code, room.version))) return this.#forget(code);
    }
    throw busy();
  }

  /**
   * Commits all that `edit` does, or nothing. If another process commits first, `edit` runs again on its result.
   * It settles when the commit is on the disk. Within a process, a room's changes take turns.
   * @rule auto.settle-in-transaction
   */
  change(code: string, edit: (draft: Draft) => void, asker: Asker = {}): Promise<Room> {
    const deadline = performance.now() + LOCK_WAIT_MS;
    const start = (): Promise<Room> => this.#change(code, edit, asker, deadline);
    const changed = this.#lines.get(code)?.then(start) ?? start();
    const leave = (): void => void (this.#lines.get(code) === end && this.#lines.delete(code));
    const end: Promise<void> = changed.then(leave, leave);
    this.#lines.set(code, end);
    return changed;
  }

  async #change(code: string, edit: (draft: Draft) => void, asker: Asker, deadline: number): Promise<Room> {
    const { receiptIn, stranger } = asker;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      // Read before the receipt is looked for: a twin that commits in between then only makes this version stale.
      const room = this.read(code);
      const receipt = receiptIn?.(room);
      if (receipt && this.#isRetry(code, receipt)) return room;
      const draft = new Draft(room, this.now(), stranger);
      edit(draft);
      const change = { ...draft.toChange(), request: receipt && { id: receipt.id, outcome: receipt.fingerprint } };
      const commit = await this.store.queue(() => this.store.commit(code, room.version, change), deadline);
      if (commit.status !== 'committed') continue;
      const { record, state } = draft;
      const older = stranger ? room : { unsaved: [] };
      return this.#keep({ ...older, code, version: commit.version, record, state }, change.text.length);
    }
    throw busy();
  }

  /** @rule auto.exactly-once */
  #isRetry(code: string, { id, fingerprint }: Receipt): boolean {
    const first = this.store.outcome(code, id);
    if (first === undefined) return false;
    if (first !== fingerprint) throw new RoomError('conflict', 'That request id has been used for something else.');
    return true;
  }

  #checked<T>(code: string, parse: () => T): T {
    try {
      return parse();
    } catch (error) {
      const trouble = error instanceof NewerRecord ? 'needs a newer dune-audit' : 'is damaged';
      if (!this.#damageReported.has(code)) this.report(`Room ${code} ${trouble}, and was left as it is`, error);
      this.#damageReported.add(code);
      throw new RoomError('damaged', `This room's save ${trouble}, and was left as it is. The server's log says how.`);
    }
  }

  /** A map keeps the order of insertion, so its first room is the one longest unused. */
  #keep(room: Room, size: number): Room {
    this.#forget(room.code);
    this.#cache.set(room.code, { room, size });
    this.#cachedSize += size;
    for (const code of this.#cache.keys()) {
      if (this.#cachedSize <= CACHED_CHARACTERS) break;
      this.#forget(code);
    }
    return room;
  }

  #forget(code: string): void {
    this.#cachedSize -= this.#cache.get(code)?.size ?? 0;
    this.#cache.delete(code);
  }
}
