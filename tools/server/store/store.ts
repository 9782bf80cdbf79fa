import type Database from 'libsql';
import { openDatabase } from './database.ts';
import { LOCK_WAIT_MS, Writer } from './writer.ts';

export type Status = 'lobby' | 'playing' | 'over';

export interface StoredRoom {
  /** 1 when created, and one more with each commit. */
  version: number;
  text: string;
  /** When it was last committed, in milliseconds since the epoch. */
  activeAt: number;
}

export interface Listed {
  code: string;
  status: Status;
  activeAt: number;
}

/** What one commit writes: all of it, or none. */
export interface RoomChange {
  /** The room's new record. Without one, the old record stays. */
  text?: string;
  /** Entries for the end of each named log, such as `events` or `talk`. */
  append?: Readonly<Record<string, readonly string[]>>;
  /** The request that this answers, which can then never be committed again in this room. */
  request?: { id: string; outcome: string };
  /** Whether the server now has work here: bots to play, or a clock to watch. Without it, the old mark stays. */
  botsDue?: boolean;
  /** Decides when an idle room may be removed. One that never says counts as in play. */
  status?: Status;
}

export type Commit =
  | { status: 'committed'; version: number }
  | { status: 'repeated'; outcome: string }
  | { status: 'stale' }
  | { status: 'missing' };

const SQL = {
  version: 'SELECT version AS value FROM rooms WHERE code = ?',
  versions: 'SELECT json_group_array(json_array(code, version)) AS value FROM rooms',
  read: 'SELECT version, text, active_at AS activeAt FROM rooms JOIN records USING (code) WHERE code = ?',
  list: `SELECT json_group_array(json_object('code', code, 'status', status, 'activeAt', active_at)) AS value
    FROM (SELECT * FROM rooms WHERE active_at >= ? ORDER BY active_at DESC, code)`,
  count: 'SELECT count(*) AS value FROM rooms WHERE active_at >= ?',
  botsDue: 'SELECT json_group_array(code) AS value FROM (SELECT code FROM rooms WHERE bots_due ORDER BY active_at)',
  outcome: 'SELECT outcome AS value FROM requests WHERE code = ? AND id = ?',
  length: 'SELECT coalesce(max(position) + 1, 0) AS value FROM entries WHERE code = ? AND log = ?',
  entries: `SELECT json_group_array(text ORDER BY position) AS value FROM entries
    WHERE code = ? AND log = ? AND position >= ? AND position < ?`,
  dataVersion: 'SELECT data_version AS value FROM pragma_data_version',
  addRoom: "INSERT INTO rooms VALUES (?, 0, 'playing', 0, 0) ON CONFLICT DO NOTHING",
  advance: `UPDATE rooms SET version = version + 1, status = coalesce(?, status), bots_due = coalesce(?, bots_due),
    active_at = ? WHERE code = ?`,
  putRecord: 'INSERT INTO records VALUES (?, ?) ON CONFLICT DO UPDATE SET text = excluded.text',
  addEntry: 'INSERT INTO entries VALUES (?, ?, ?, ?)',
  addRequest: 'INSERT INTO requests VALUES (?, ?, ?)',
  remove: 'DELETE FROM rooms WHERE code = ?',
  removeIdle: 'DELETE FROM rooms WHERE status = ? AND active_at < ? RETURNING code',
} as const;

type Query = keyof typeof SQL;

/**
 * Rooms in one SQLite file, which several processes may share. It holds text and knows nothing of the game. A commit
 * is on the disk when it returns, so it outlives a power cut. A server makes its writes inside `queue`.
 */
export class Store {
  readonly #db: Database.Database;
  readonly #writer: Writer;
  readonly #now: () => number;
  readonly #statements = new Map<Query, Database.Statement>();
  #dataVersion: number | undefined;

  /** Throws a `StoreError` if the file cannot be used. `:memory:` keeps nothing. */
  constructor(file: string, now: () => number = Date.now) {
    this.#db = openDatabase(file);
    this.#writer = new Writer(this.#db, file === ':memory:' ? undefined : file);
    this.#now = now;
    this.#dataVersion = this.#value('dataVersion');
  }

  /**
   * Runs `write` once the write lock is free, without blocking, and settles when it is on the disk. It fails with
   * `SQLITE_BUSY` if the lock is still held at `deadline`, by `performance.now()`.
   */
  queue<T>(write: () => T, deadline = performance.now() + LOCK_WAIT_MS): Promise<T> {
    return this.#writer.queue(write, deadline);
  }

  /** Adds a room at version 1. False, with nothing written, if the code is taken. */
  create(code: string, change: RoomChange & { text: string }): boolean {
    return this.#writer.now(() => {
      if (this.#statement('addRoom').run(code).changes === 0) return false;
      this.#write(code, change);
      return true;
    });
  }

  /**
   * Writes the change only if its request is new and the room is still at the version that it was worked out from.
   * @rule duke.exactly-once
   */
  commit(code: string, version: number, change: RoomChange): Commit {
    return this.#writer.now((): Commit => {
      const outcome = change.request && this.outcome(code, change.request.id);
      if (outcome !== undefined) return { status: 'repeated', outcome };
      const current = this.version(code);
      if (current === undefined) return { status: 'missing' };
      if (current !== version) return { status: 'stale' };
      this.#write(code, change);
      return { status: 'committed', version: version + 1 };
    });
  }

  read(code: string): StoredRoom | undefined {
    const row = this.#row('read', code) as StoredRoom | undefined;
    return row && { version: row.version, text: row.text, activeAt: row.activeAt };
  }

  /** Cheap enough to check a cached room on every request. */
  version(code: string): number | undefined {
    return this.#value('version', code);
  }

  versions(): Map<string, number> {
    return new Map(JSON.parse(this.#value<string>('versions')!) as [string, number][]);
  }

  /**
   * A log's entries from position `from` (the first is 0) up to but not including `to`. Another process may have
   * appended since a record was read: keep the log's length in the record, and pass it as `to`.
   */
  entries(code: string, log: string, from = 0, to = Number.MAX_SAFE_INTEGER): string[] {
    return JSON.parse(this.#value<string>('entries', code, log, from, to)!) as string[];
  }

  outcome(code: string, requestId: string): string | undefined {
    return this.#value('outcome', code, requestId);
  }

  /** The codes of rooms in which the server has work, longest waiting first. */
  botsDue(): string[] {
    return JSON.parse(this.#value<string>('botsDue')!) as string[];
  }

  /** The rooms committed at or since a time, latest first. */
  list(since = 0): Listed[] {
    return JSON.parse(this.#value<string>('list', since)!) as Listed[];
  }

  /** How many rooms have been committed at or since a time. */
  count(since = 0): number {
    return this.#value<number>('count', since)!;
  }

  /** Whether another connection has committed since this was last asked. It reads no table, so it can be polled. */
  changedElsewhere(): boolean {
    const before = this.#dataVersion;
    this.#dataVersion = this.#value('dataVersion');
    return this.#dataVersion !== before;
  }

  remove(...codes: string[]): void {
    this.#writer.now(() => codes.forEach((code) => this.#statement('remove').run(code)));
  }

  /** False, with nothing deleted, if the room is no longer at that version. */
  removeAt(code: string, version: number): boolean {
    return this.#writer.now(() => this.version(code) === version && this.#statement('remove').run(code).changes > 0);
  }

  /** Deletes the rooms of a status last committed before a time, with all that they hold, and returns their codes. */
  removeIdle(status: Status, before: number): string[] {
    const rows = this.#writer.now(() => this.#statement('removeIdle').all(status, before) as { code: string }[]);
    return rows.map((row) => row.code);
  }

  /** Leaves every commit in the main file, unless another process is using it. */
  close(): void {
    if (!this.#db.open) return;
    this.#writer.close();
    this.#statements.clear();
    this.#db.close();
  }

  #write(code: string, { text, append = {}, request, botsDue, status }: RoomChange): void {
    this.#statement('advance').run(status ?? null, botsDue === undefined ? null : Number(botsDue), this.#now(), code);
    if (text !== undefined) this.#statement('putRecord').run(code, text);
    if (request) this.#statement('addRequest').run(code, request.id, request.outcome);
    for (const [log, entries] of Object.entries(append)) {
      if (entries.length === 0) continue;
      const length = this.#value<number>('length', code, log)!;
      entries.forEach((entry, index) => this.#statement('addEntry').run(code, log, length + index, entry));
    }
  }

  #value<T>(query: Query, ...parameters: (string | number)[]): T | undefined {
    return (this.#row(query, ...parameters) as { value: T } | undefined)?.value;
  }

  #row(query: Query, ...parameters: (string | number)[]): unknown {
    try {
      return this.#statement(query).get(parameters);
    } catch (error) {
      // libsql does not reset a read that has failed, and would run it again with the same parameters.
      this.#statements.delete(query);
      throw error;
    }
  }

  #statement(query: Query): Database.Statement {
    let statement = this.#statements.get(query);
    if (!statement) this.#statements.set(query, (statement = this.#db.prepare(SQL[query])));
    return statement;
  }
}
