import type { GameEvent } from '../../../../engine/core.ts';

/** What a table has been given to draw. */
export interface Hearing {
  /** Whose events these are. It changes when a shared screen is handed on. */
  listener: string;
  events: readonly GameEvent[];
}

function same(one: GameEvent, other: GameEvent | undefined): boolean {
  return one === other || (one.text === other?.text && one.claim === other.claim);
}

/** Where `events` part from `known`. Two listeners have only the public events in common. */
function firstUnknown(known: Hearing, { listener, events }: Hearing): number {
  if (listener === known.listener) {
    const index = events.findIndex((event, at) => !same(event, known.events[at]));
    return index < 0 ? events.length : index;
  }
  const common = known.events.filter(({ audience }) => !audience);
  let next = 0;
  const index = events.findIndex((event) => !event.audience && !same(event, common[next++]));
  return index < 0 ? events.length : index;
}

/**
 * The events that the table has not met before, of the last `fresh`, and what it knows afterwards. It keeps what it
 * knew through a stale update, so that the update after that one replays nothing either.
 * @rule notice.no-replay
 */
export function newsIn(
  known: Hearing,
  heard: Hearing,
  fresh: number,
): { news: GameEvent[]; known: Hearing; stale: boolean } {
  const { listener, events } = heard;
  const from = firstUnknown(known, heard);
  const stale = listener === known.listener && from === events.length && from < known.events.length;
  return { news: events.slice(Math.max(from, events.length - fresh)), known: stale ? known : heard, stale };
}
