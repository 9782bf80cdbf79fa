import { boardEvents, PHASES, type GameEvent, type Rules, type Seat } from '../../../../engine/core.ts';
import { opensPhase } from '../panels/chapters.ts';
import { presentationsOf } from '../presentation.ts';

/** Something of a seat's that a card stopped. */
export interface Cancellation {
  /** The play that did it. Where two powers fell in one window, the events do not say which card met which. */
  causes: GameEvent[];
  outcome: GameEvent;
}

/** The engine marks a power's denial with the rule that cancelled it, which the play of the card cites too. */
function playsBehind(events: readonly GameEvent[], at: number): GameEvent[] {
  const rule = events[at].data.cancelled;
  const plays = ({ claim, data }: GameEvent): boolean => claim === rule && !data.cancelled;
  const start = events.slice(0, at).findLastIndex(plays);
  const since = events.slice(start + 1);
  const end = since.findIndex(plays);
  const denials = since.slice(0, end < 0 ? undefined : end).filter(({ data }) => data.cancelled === rule);
  return events.slice(0, at).filter(plays).slice(-denials.length);
}

function cancellationAt(events: readonly GameEvent[], at: number, seat: Seat): Cancellation {
  const outcome = events[at];
  const rival = ({ faction }: GameEvent): boolean => faction !== seat;
  if (outcome.data.cancelled) return { outcome, causes: playsBehind(events, at).filter(rival) };
  const cause = events
    .slice(0, at)
    .findLast((event) => rival(event) && (event.claim === outcome.claim || event.type === boardEvents.cardPlayed.type));
  return { outcome, causes: cause ? [cause] : [] };
}

/** A seat's cancellations from the place `from` on, oldest first. */
export function cancellationsOf(rules: Rules, seat: Seat, events: readonly GameEvent[], from: number): Cancellation[] {
  const packs = presentationsOf(rules);
  const stops = (event: GameEvent): boolean =>
    event.data.cancelled ? event.faction === seat : packs.some(({ thwarted }) => thwarted?.(event) === seat);
  return events.slice(from).flatMap((event, index) => (stops(event) ? cancellationAt(events, from + index, seat) : []));
}

/** The place of this same phase in the turn before. */
export function aTurnAgo(events: readonly GameEvent[]): number {
  const openings = events.flatMap((event, at) => (opensPhase(event) ? at : []));
  return openings[openings.length - 1 - PHASES.length] ?? 0;
}
