import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { MIGRATIONS } from './migrations.ts';
import { createPrivately, keepPrivate, partsOf } from './privacy.ts';

/** "DUNE" in ASCII, kept in the file's header. */
const APPLICATION_ID = 0x44554e45;
const BUSY_TIMEOUT_MS = 5000;
const BUSY_RETRY_MS = 10;

/** A file that cannot serve as the store. The message is written for whoever runs the server. */
export class StoreError extends Error {
  override name = 'StoreError';
}

function codeOf(error: unknown): string {
  const code = (error as { code?: unknown } | null)?.code;
  return typeof code === 'string' ? code : '';
}

export function isLocked(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_BUSY');
}

export function isDamage(error: unknown): boolean {
  return codeOf(error).startsWith('SQLITE_CORRUPT');
}

/** What is wrong with the file or its disk, for whoever runs the server. Nothing, if that is not the error's cause. */
export function troubleWithFile(error: unknown): string | undefined {
  if (isLocked(error)) return 'another connection holds its write lock';
  if (isDamage(error)) return 'a page of it is damaged. Restore a backup: see docs/hosting.md';
  return /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN|NOTADB)/.test(codeOf(error)) ? (error as Error).message : undefined;
}

export function storeError(what: string, cause: unknown): StoreError {
  return new StoreError(`${what}: ${troubleWithFile(cause) ?? (cause as Error).message}.`, { cause });
}

/** Opens or creates the file and brings it up to date. A file that is not ours, or is newer, is not written to. */
export function openDatabase(file: string, migrations = MIGRATIONS): Database.Database {
  const onDisk = file !== ':memory:';
  let db: Database.Database | undefined;
  try {
    if (onDisk && !createPrivately(file)) checkWritable(file);
    db = connect(file);
    const applied = appliedMigrations(db, migrations.length);
    if (onDisk) keepPrivate(file);
    useWriteAheadLog(db);
    if (applied < migrations.length) migrate(db, migrations);
    // Every room is found through this table. Damage elsewhere is met by the room that it belongs to.
    db.exec('SELECT sum(version) FROM rooms');
    return db;
  } catch (cause) {
    db?.close();
    throw storeError(`Cannot keep rooms in ${file}`, cause);
  }
}

/** SQLite would open a read-only file without a word, and fail at the first move. */
function checkWritable(file: string): void {
  for (const path of [...partsOf(file), dirname(file)]) {
    try {
      accessSync(path, constants.W_OK);
    } catch (cause) {
      if (codeOf(cause) === 'ENOENT') continue;
      throw new Error(`${path === file ? 'it' : path} is read-only for this user (${codeOf(cause)})`, { cause });
    }
  }
}

/** A commit is flushed to the disk before it returns; macOS needs `fullfsync` for that. `Writer` does the checkpoints. */
export function connect(file: string): Database.Database {
  const db = new Database(file);
  try {
    db.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA wal_autocheckpoint = 0; PRAGMA foreign_keys = ON;
      PRAGMA synchronous = FULL; PRAGMA fullfsync = ON`);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Throws at once where `work` would wait for a lock, since SQLite's wait stops the whole process. */
export function withoutWaiting<T>(db: Database.Database, work: () => T): T {
  db.exec('PRAGMA busy_timeout = 0');
  try {
    return work();
  } finally {
    db.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  }
}

/** Takes the write lock first, so that what `work` reads stays true until it commits. It may be nested. */
export function writing<T>(db: Database.Database, work: () => T): T {
  const nested = db.inTransaction;
  db.exec(nested ? 'SAVEPOINT part' : 'BEGIN IMMEDIATE');
  try {
    const result = work();
    db.exec(nested ? 'RELEASE part' : 'COMMIT');
    return result;
  } catch (error) {
    // SQLite has already rolled back after a full disk, and a second rollback would hide that cause.
    if (db.inTransaction) db.exec(nested ? 'ROLLBACK TO part; RELEASE part' : 'ROLLBACK');
    throw error;
  }
}

export function appliedMigrations(db: Database.Database, known: number): number {
  const { owner, applied, tables } = db
    .prepare(
      `SELECT application_id AS owner, user_version AS applied, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_application_id, pragma_user_version`,
    )
    .get() as { owner: number; applied: number; tables: number };
  const blank = owner === 0 && applied === 0 && tables === 0;
  if (!blank && owner !== APPLICATION_ID) throw new Error("it is another program's database, and was left as it is");
  if (applied > known) {
    throw new Error(
      `a newer dune-audit wrote it (schema ${applied}; this one knows ${known}), and it was left as it is`,
    );
  }
  return applied;
}

function migrate(db: Database.Database, migrations: readonly string[]): void {
  writing(db, () => {
    // Counted again under the lock: another process may have got there first.
    for (const sql of migrations.slice(appliedMigrations(db, migrations.length))) db.exec(sql);
    db.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}`);
  });
}

/** Changing the journal ignores the busy timeout when two processes try it together. */
function useWriteAheadLog(db: Database.Database): void {
  for (let waited = 0; ; waited += BUSY_RETRY_MS) {
    try {
      db.exec('PRAGMA journal_mode = WAL');
      return;
    } catch (error) {
      if (!isLocked(error) || waited >= BUSY_TIMEOUT_MS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, BUSY_RETRY_MS);
    }
  }
}
