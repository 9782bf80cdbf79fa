// How a battle ended is read from its events: by the time that it is shown, the table has moved on.
import { battleEvents, verdictIn, type GameEvent, type Verdict } from '../../../../engine/core.ts';

export interface Account {
  /** The two plans. */
  revealed: GameEvent[];
  /** The battle's own events since then. */
  sequel: GameEvent[];
  /** Absent until the battle is decided. */
  verdict?: Verdict;
}

/** The last battle whose plans were revealed. */
export function accountOf(events: readonly GameEvent[]): Account | undefined {
  const last = events.findLastIndex(({ type }) => type === battleEvents.planRevealed.type);
  if (last < 1) return undefined;
  const since = events.slice(last + 1);
  const next = since.findIndex(({ type }) => type === battleEvents.attacked.type);
  const sequel = (next < 0 ? since : since.slice(0, next)).filter(({ kind }) => kind === 'battle');
  return { revealed: events.slice(last - 1, last + 1), sequel, verdict: verdictIn(sequel) };
}
