import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import { MIGRATIONS } from './migrations.ts';

/** "DUNE" in ASCII, kept in the file's header. */
const APPLICATION_ID = 0x44554e45;
const BUSY_TIMEOUT_MS = 5000;
const BUSY_RETRY_MS = 10;

/** A file that cannot serve as the store. The message is written for whoever runs the server. */
export class StoreError extends Error {
  override name = 'StoreError';
}

/** Opens or creates the file and brings it up to date. A file that is not ours, or is newer, is not written to. */
export function openDatabase(file: string, migrations = MIGRATIONS): Database.Database {
  let db: Database.Database | undefined;
  try {
    if (file !== ':memory:') createPrivately(file);
    db = connect(file);
    const applied = appliedMigrations(db, migrations.length);
    useWriteAheadLog(db);
    db.exec('PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON');
    if (applied < migrations.length) migrate(db, migrations);
    return db;
  } catch (cause) {
    db?.close();
    throw new StoreError(`Cannot keep rooms in ${file}: ${(cause as Error).message}.`, { cause });
  }
}

export function connect(file: string): Database.Database {
  const db = new Database(file);
  db.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  return db;
}

/** The file holds every hand and deck, so only its owner may read it. An existing file is not opened here. */
export function createPrivately(file: string): boolean {
  mkdirSync(dirname(file), { recursive: true });
  try {
    closeSync(openSync(file, 'wx', 0o600));
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

/** Takes the write lock first, so that what `work` reads stays true until it commits. */
export function writing<T>(db: Database.Database, work: () => T): T {
  db.exec('BEGIN IMMEDIATE');
  try {
    const result = work();
    db.exec('COMMIT');
    return result;
  } catch (error) {
    // SQLite has already rolled back after a full disk, and a second rollback would hide that cause.
    if (db.inTransaction) db.exec('ROLLBACK');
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
      if ((error as { code?: string }).code !== 'SQLITE_BUSY' || waited >= BUSY_TIMEOUT_MS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, BUSY_RETRY_MS);
    }
  }
}
