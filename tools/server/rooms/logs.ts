// A room's two append-only logs. Each listener's entries are numbered apart, so that a gap tells nothing.
import * as z from 'zod';
import type { GameEvent, Seat } from '../../../engine/index.ts';
import type { MemberId, Message } from '../protocol.ts';

export type NewMessage = Omit<Message, 'number'>;

export interface Entries {
  events: GameEvent;
  talk: NewMessage;
}
export type LogName = keyof Entries;

/** A seat hears events, and a member hears talk. Null hears only what is public. */
export type Listener = Seat | MemberId | null;

const count = z.int().nonnegative();
export const tallySchema = z.strictObject({ length: count, public: count, private: z.record(z.string(), count) });
export type Tally = z.infer<typeof tallySchema>;

export function emptyTally(): Tally {
  return { length: 0, public: 0, private: {} };
}

function audienceOf(entry: GameEvent | NewMessage): readonly Listener[] | null {
  return 'audience' in entry ? entry.audience : entry.to && [entry.from, ...entry.to];
}

export function countIn(tally: Tally, entry: GameEvent | NewMessage): void {
  const audience = audienceOf(entry);
  tally.length++;
  if (audience === null) tally.public++;
  for (const listener of new Set(audience?.map(String))) tally.private[listener] = (tally.private[listener] ?? 0) + 1;
}

export function countHeard(tally: Tally, listener: Listener): number {
  return tally.public + (listener === null ? 0 : (tally.private[listener] ?? 0));
}

/** What one listener hears of the last entries of a log. */
export function heardOf<Entry extends GameEvent | NewMessage>(
  latest: readonly Entry[],
  tally: Tally,
  listener: Listener,
): (Entry & { number: number })[] {
  const heard = latest.filter((entry) => {
    const audience = audienceOf(entry);
    return audience === null || (listener !== null && audience.includes(listener));
  });
  const before = countHeard(tally, listener) - heard.length;
  return heard.map((entry, index) => ({ ...entry, number: before + index + 1 }));
}
