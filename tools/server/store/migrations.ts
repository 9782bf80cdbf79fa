/** Migration N is entry N - 1, and the file's `user_version` counts those applied. Add to the end; never edit one. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE rooms (
     code TEXT PRIMARY KEY,
     version INTEGER NOT NULL,
     status TEXT NOT NULL,
     bots_due INTEGER NOT NULL,
     active_at INTEGER NOT NULL
   ) STRICT, WITHOUT ROWID;

   -- Apart from the rooms, so that a scan of versions reads no saves.
   CREATE TABLE records (
     code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
     text TEXT NOT NULL
   ) STRICT;

   CREATE TABLE entries (
     code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
     log TEXT NOT NULL,
     position INTEGER NOT NULL,
     text TEXT NOT NULL,
     PRIMARY KEY (code, log, position)
   ) STRICT, WITHOUT ROWID;

   CREATE TABLE requests (
     code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
     id TEXT NOT NULL,
     outcome TEXT NOT NULL,
     PRIMARY KEY (code, id)
   ) STRICT, WITHOUT ROWID;`,
];
