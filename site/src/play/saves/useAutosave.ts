import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { writeRecord, type GameRecord } from './record.ts';
import type { SaveFailure, Slot } from './store.ts';

/** Quick moves are stored together. Leaving or hiding the page stores at once. */
const GATHER_MS = 400;

/** Keeps a game in its slot, and says why if it cannot. */
export function useAutosave(slot: Slot, record: GameRecord): SaveFailure | undefined {
  const [failure, setFailure] = useState<SaveFailure>();
  const latest = useRef(record);
  const unstored = useRef(false);
  const timer = useRef<ReturnType<typeof setTimeout>>();
  const store = (): void => {
    clearTimeout(timer.current);
    timer.current = undefined;
    const failed = slot.write(writeRecord(latest.current));
    unstored.current = failed !== undefined;
    setFailure(failed);
  };

  useLayoutEffect(() => {
    if (latest.current === record) return;
    latest.current = record;
    timer.current ??= setTimeout(store, GATHER_MS);
  }, [record]);

  useLayoutEffect(() => {
    const flush = (): void => void (timer.current && store());
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('pagehide', flush, { signal });
    document.addEventListener('visibilitychange', flush, { signal });
    // Another tab may have taken this game on, or made room for it.
    addEventListener('storage', () => (slot.changed() || unstored.current) && store(), { signal });
    store();
    return () => {
      listening.abort();
      flush();
    };
  }, [slot]);

  useLayoutEffect(() => {
    if (failure !== 'full' && failure !== 'blocked') return undefined;
    const warn = (leaving: Event): void => leaving.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [failure]);

  return failure;
}
