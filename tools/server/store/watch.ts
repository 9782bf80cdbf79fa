import type { Store } from './store.ts';

const POLL_MS = 20;

/**
 * Names each room that another process has created, changed or removed, until the returned function is called. It may
 * also name a room that this process changed. A store has one watcher.
 */
export function watch(store: Store, listener: (code: string) => void, report: (error: unknown) => void): () => void {
  let known = store.versions();
  const guarded = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      report(error);
    }
  };
  const look = (): void => {
    if (!store.changedElsewhere()) return;
    const before = known;
    known = store.versions();
    for (const code of new Set([...before.keys(), ...known.keys()])) {
      if (before.get(code) !== known.get(code)) guarded(() => listener(code));
    }
  };
  const timer = setInterval(() => guarded(look), POLL_MS).unref();
  return () => clearInterval(timer);
}
