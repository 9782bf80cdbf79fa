import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LIMITS, type RoomShown, type Routes } from '../../../tools/server/protocol.ts';
import { counted } from '../table/words.ts';
import { call } from './api.ts';

/** How far the server's clock is ahead of this device's. */
let aheadMs = 0;

/** Should it fail, countdowns go by the device's clock. The server has the last word either way. */
export async function setByServer(): Promise<void> {
  const asked = Date.now();
  const reply = await call<Routes['GET /time']['reply']>('/time');
  if (reply.ok) aheadMs = reply.now - (asked + Date.now()) / 2;
}

/** Whole seconds until a time of the server's, and 0 after it. The component is drawn again as they change. */
export function useSecondsUntil(at: number | null): number {
  const [, redraw] = useState({});
  const leftMs = at === null ? 0 : Math.max(0, at - aheadMs - Date.now());
  useEffect(() => {
    if (leftMs === 0) return;
    const timer = setTimeout(() => redraw({}), leftMs % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(leftMs / 1000);
}

const URGENT_SECONDS = 10;

export function Countdown({ to }: { to: number }): JSX.Element {
  const seconds = useSecondsUntil(to);
  return (
    <b class="rm-countdown" role="timer" data-urgent={seconds <= URGENT_SECONDS || undefined}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </b>
  );
}

export function durationText(seconds: number): string {
  return seconds < 60 ? counted(seconds, 'second') : counted(seconds / 60, 'minute');
}

/** How long the room waits before somebody is overdue. */
export function patienceText({ clock }: RoomShown): string {
  return durationText(Math.max(LIMITS.patienceMs / 1000, clock?.seconds ?? 0));
}
