import { existsSync, rmSync } from 'node:fs';
import { appliedMigrations, connect, createPrivately, StoreError } from './database.ts';
import { MIGRATIONS } from './migrations.ts';

/** Copies the store as it stood at one moment into a new file, while servers go on using it. */
export function backUp(file: string, copy: string): void {
  if (!existsSync(file)) throw new StoreError(`Cannot back up ${file}: there is no such file.`);
  if (!createPrivately(copy)) throw new StoreError(`Cannot back up to ${copy}: it already exists.`);
  try {
    copyInto(file, copy);
  } catch (cause) {
    rmSync(copy);
    throw new StoreError(`Cannot back up ${file}: ${(cause as Error).message}.`, { cause });
  }
}

function copyInto(file: string, copy: string): void {
  const db = connect(file);
  try {
    appliedMigrations(db, MIGRATIONS.length);
    db.prepare('VACUUM INTO ?').run(copy);
  } finally {
    db.close();
  }
}
