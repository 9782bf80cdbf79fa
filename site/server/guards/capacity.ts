import type { MiddlewareHandler } from 'hono';
import type { Store } from '../store/index.ts';
import type { Limits } from './limits.ts';
import { turnAway } from './refusal.ts';

const DAY_MS = 86_400_000;

function daysAgo(days: number): number {
  return Math.max(0, Date.now() - days * DAY_MS);
}

/** A game in play is never deleted, however long it has stood. */
function removeAbandoned(store: Store, keepDays: number): void {
  const codes = (['lobby', 'over'] as const).flatMap((status) => store.removeIdle(status, daysAgo(keepDays)));
  if (codes.length > 0) console.log(`Deleted lobbies and finished games idle for ${keepDays} days: ${codes.join(' ')}`);
}

/** Idle rooms do not count, so a server that is full of abandoned games recovers without losing one. */
export function limitRooms({ rooms, idleDays, keepDays }: Limits, store: Store): MiddlewareHandler {
  let admitted = 0;
  return async (context, next) => {
    // A slow upload must not hold a place, so the body is read first.
    await context.req.text();
    if (store.count(daysAgo(idleDays)) + admitted >= rooms) {
      const message = `This server is at its limit of ${rooms} rooms. A place comes free when one has been idle for ${idleDays} days.`;
      return turnAway(context, 'full', message);
    }
    admitted += 1;
    try {
      await next();
    } finally {
      admitted -= 1;
    }
    if (context.res.ok) removeAbandoned(store, keepDays);
  };
}
