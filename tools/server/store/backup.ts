import { closeSync, existsSync, fsyncSync, openSync, rmSync } from 'node:fs';
import { appliedMigrations, connect, StoreError, storeError } from './database.ts';
import { MIGRATIONS } from './migrations.ts';
import { createPrivately, keepPrivate } from './privacy.ts';

/** Copies the store as it stood at one moment into a new file, while servers go on using it. */
export function backUp(file: string, copy: string): void {
  if (!existsSync(file)) throw new StoreError(`Cannot back up ${file}: there is no such file.`);
  try {
    if (!createPrivately(copy)) throw new Error('it already exists');
  } catch (cause) {
    throw storeError(`Cannot back up to ${copy}`, cause);
  }
  try {
    keepPrivate(copy);
    copyInto(file, copy);
    flush(copy);
  } catch (cause) {
    rmSync(copy);
    throw storeError(`Cannot back up ${file}`, cause);
  }
}

/** `VACUUM INTO` may leave the copy in the system's cache. */
function flush(file: string): void {
  const descriptor = openSync(file, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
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
