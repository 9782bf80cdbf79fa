import type { MiddlewareHandler } from 'hono';
import type { Admitted } from '../protocol.ts';
import { troubleWithFile, type Store } from '../store/index.ts';
import type { Clients, NodeEnv } from './client.ts';
import type { Limits } from './limits.ts';
import { refuseRequest } from './refusal.ts';

const DAY_MS = 86_400_000;

function daysAgo(days: number): number {
  return Math.max(0, Date.now() - days * DAY_MS);
}

/** Only where the operator has set `keepDays`. A game in play is never deleted, however long it has stood. */
async function removeAbandoned(store: Store, keepDays: number): Promise<void> {
  try {
    const codes = await store.queue(() =>
      (['lobby', 'over'] as const).flatMap((status) => store.removeIdle(status, daysAgo(keepDays))),
    );
    if (codes.length > 0)
      console.log(`Deleted lobbies and finished games idle for ${keepDays} days: ${codes.join(' ')}`);
  } catch (error) {
    console.error('Idle rooms were not deleted:', troubleWithFile(error) ?? error);
  }
}

/**
 * Idle rooms do not count, so a server that is full of abandoned games recovers without losing one. One client may hold
 * only a share of the places. Who made a room is kept in memory, so that the database holds no addresses.
 */
export function limitRooms(limits: Limits, store: Store, clients: Clients): MiddlewareHandler<NodeEnv> {
  const { rooms, clientRooms, idleDays, keepDays } = limits;
  const makers = new Map<string, string>();
  const underWay: string[] = [];
  const whenFree = `A place comes free when one has been idle for ${idleDays} days.`;

  return async (context, next) => {
    // A slow upload must not hold a place, so the body is read first.
    await context.req.text();
    const client = clients.clientOf(context);
    const active = new Set(store.list(daysAgo(idleDays)).map(({ code }) => code));
    if (active.size + underWay.length >= rooms)
      return refuseRequest(context, 'full', `This server is at its limit of ${rooms} rooms. ${whenFree}`);
    const holders = [...[...active].map((code) => makers.get(code)), ...underWay];
    if (holders.filter((holder) => holder === client).length >= clientRooms) {
      clients.limited(context);
      const message = `Your address has made ${clientRooms} rooms that are still in use, which is the limit. ${whenFree}`;
      return refuseRequest(context, 'too-fast', message);
    }
    underWay.push(client);
    try {
      await next();
      if (!context.res.ok) return;
      makers.set(((await context.res.clone().json()) as Admitted).code, client);
    } finally {
      underWay.splice(underWay.indexOf(client), 1);
    }
    if (keepDays < Infinity) await removeAbandoned(store, keepDays);
  };
}
