// How far a reader has followed a game, as a count of the events that their seat has heard.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as z from 'zod';
import { readKept, writeKept } from '../../lib/kept.ts';

const schema = z.object({
  seen: z.int().nonnegative().optional(),
  /** The cancellations before this have been dismissed. */
  noted: z.int().nonnegative().optional(),
});
type Marks = z.infer<typeof schema>;

/** Holds the marks that the browser refuses to store, so that they still outlast the curtain. */
const unstored = new Map<string, Marks>();

function marksAt(key: string): Marks {
  return unstored.get(key) ?? readKept({ store: 'localStorage', key, schema }) ?? {};
}

function mark(key: string, changes: Marks): void {
  const marks = { ...marksAt(key), ...changes };
  if (writeKept({ store: 'localStorage', key }, marks)) unstored.delete(key);
  else unstored.set(key, marks);
}

export interface Reader {
  /** Where this browser keeps the reader's place. Each seat of each game has its own. */
  key: string;
  /** Whether a bot is standing in. Nothing counts as seen meanwhile, even on an open page. */
  away?: boolean;
}

/** Places in the list of events: from the first that was missed, to just after the last. */
export interface Stretch {
  from: number;
  to: number;
  /** Set where this browser has no mark, so that it runs from the start of the turn. */
  guessed?: boolean;
  dismissed?: boolean;
}

export interface Bookmark {
  missed?: Stretch;
  noted: number;
  dismiss(): void;
  note(): void;
}

function useHidden(watched: boolean): boolean {
  const [hidden, setHidden] = useState(watched && document.hidden);
  useLayoutEffect(() => {
    const look = (): void => setHidden(document.hidden);
    if (watched) document.addEventListener('visibilitychange', look);
    return () => document.removeEventListener('visibilitychange', look);
  }, [watched]);
  return hidden;
}

/** Follows `count` events, the last `fresh` of them live. `guess` gives the place of a reader who has no mark. */
export function useBookmark(reader: Reader | undefined, count: number, fresh: number, guess: () => number): Bookmark {
  const { key, away = false } = reader ?? {};
  const hidden = useHidden(key !== undefined);
  const [missed, setMissed] = useState<Stretch>();
  const [noted, setNoted] = useState(() => (key && marksAt(key).noted) || 0);
  const last = useRef<{ count: number; hidden: boolean; away: boolean }>();
  const note = (): void => {
    if (key) mark(key, { noted: count });
    setNoted(count);
  };

  useLayoutEffect(() => {
    const was = last.current;
    last.current = { count, hidden, away };
    if (!key || hidden) return;
    // An undo, or a room restored from a backup, takes events away.
    if (noted > count) note();
    if (missed && missed.to > count) setMissed(undefined);
    const { seen } = marksAt(key);
    const from = seen ?? guess();
    // Events that are not live came while the line was down.
    const returned = !was || was.hidden || (was.away && !away) || (count > was.count && fresh === 0);
    if (returned && from < count) {
      const unread = missed && !missed.dismissed && missed.from < from ? missed : { from, guessed: seen === undefined };
      setMissed({ ...unread, to: count });
    }
    if (!away) mark(key, { seen: count });
  }, [key, count, hidden, away]);

  const dismiss = (): void => {
    if (!key || !missed || missed.dismissed) return;
    if (away) mark(key, { seen: missed.to });
    setMissed({ ...missed, dismissed: true });
  };
  return { missed, noted, dismiss, note };
}
