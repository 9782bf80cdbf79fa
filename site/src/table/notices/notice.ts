import type { GameEvent, Seat } from '../../../../engine/core.ts';
import { opensPhase } from '../panels/chapters.ts';
import { counted } from '../words.ts';

export interface Notice {
  lines: { faction: Seat | null; label: string; secret: boolean }[];
  /** How many earlier events it stands for besides. */
  folded: number;
}

const MOST_SHOWN = 3;
const MOST_SPOKEN = 5;

/**
 * One notice for all the events whose time is not up, the newest in words. Colour and secrecy come from an event's
 * fields; its label is shown, and never read.
 * @rule notice.structured
 * @rule notice.no-replay
 * @rule duke.chronicle
 */
export function noticeOf(events: readonly GameEvent[]): Notice | null {
  const deeds = events.filter((event) => !opensPhase(event));
  if (deeds.length === 0) return null;
  const lines = deeds
    .slice(-MOST_SHOWN)
    .map(({ faction, text, audience }) => ({ faction, label: text, secret: audience !== null }));
  return { lines, folded: deeds.length - lines.length };
}

/** What a screen reader is told of some news. */
export function spoken(news: readonly GameEvent[]): string[] {
  const labels = news.slice(-MOST_SPOKEN).map(({ text }) => text);
  const folded = news.length - labels.length;
  return folded > 0 ? [`${counted(folded, 'earlier event')} in the chronicle.`, ...labels] : labels;
}
