import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { watch } from 'chokidar';
import { isListed, relativePath } from './files.ts';

/** An editor's save is often several writes. */
const SETTLE_MS = 60;

/** Calls `react` once at the start, and then with the files saved since its last call. Calls never overlap. */
export async function watchProject(root: string, react: (files: string[]) => Promise<void>): Promise<void> {
  const saved = new Set<string>();
  let busy = false;
  const drain = async (): Promise<void> => {
    if (busy) return;
    busy = true;
    do {
      await pause(SETTLE_MS);
      const files = [...saved];
      saved.clear();
      await react(files);
    } while (saved.size > 0);
    busy = false;
  };
  const ignored = (path: string): boolean => !relativePath(root, path).split('/').every(isListed);
  const watcher = watch(root, { ignoreInitial: true, ignored });
  await once(watcher, 'ready');
  watcher.on('all', (_event, path) => {
    saved.add(relativePath(root, path));
    void drain();
  });
  await drain();
}
