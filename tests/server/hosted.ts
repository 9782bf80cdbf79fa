import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { serve, type ServeOptions } from '../../tools/server/index.ts';
import { Store } from '../../tools/server/store/index.ts';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'dune-audit-rooms-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A server for one test, and a second connection to its database, through which to see what it has stored. */
export async function hosted(options: Partial<ServeOptions> = {}) {
  const database = options.database ?? join(temporaryFolder(), 'rooms.sqlite');
  const { url, close } = await serve({ port: 0, rooms: { botPauseMs: 0 }, ...options, database });
  const store = new Store(database);
  onTestFinished(async () => {
    store.close();
    await close();
  });
  return { url, close, database, store };
}
