import { isSeat } from './seats.ts';
import type { Seat, State } from './state.ts';

/** Who is looking: a seat, or a spectator. */
export type Viewer = Seat | null;

/** What is known of an event. It holds nothing that the event's words do not say. */
export type EventData = Readonly<Record<string, unknown>>;

export interface GameEvent {
  /** What happened, such as `battle:total`. */
  type: string;
  data: EventData;
  /** The kind of frame, or the action, that emitted it. */
  kind: string;
  faction: Seat | null;
  /** Words for the reader, made from the type and data. No program should read them. */
  text: string;
  /** The rule that caused it. */
  claim: string;
  /** The seats that hear it; null for everybody. */
  audience: readonly Seat[] | null;
  /** The secrets that the rules let it disclose to its audience, such as `hand:SEAT`. */
  reveals: readonly string[];
}

export interface SeenEvent extends GameEvent {
  /** Counts only what this viewer has heard, so a gap never betrays a private event. */
  number: number;
}

/**
 * The events that one viewer hears, given the state that they led to.
 * @rule notice.structured
 */
export function eventsFor(after: State, events: readonly GameEvent[], viewer: string | null): SeenEvent[] {
  const heard = events.filter(({ audience }) => audience === null || isSeat(audience, viewer));
  const { publicEvents, privateEvents } = after.counters;
  const before =
    publicEvents + (viewer !== null && Object.hasOwn(privateEvents, viewer) ? privateEvents[viewer] : 0) - heard.length;
  return heard.map((event, index) => ({ ...event, number: before + index + 1 }));
}
