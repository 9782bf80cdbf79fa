import type { Context, MiddlewareHandler } from 'hono';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import type { Clients, NodeEnv } from './client.ts';
import { refuseRequest } from './refusal.ts';

const SECONDS = { 'a minute': 60, 'an hour': 3600 };

interface Rate {
  most: number;
  per: keyof typeof SECONDS;
  /** What is counted, in the plural. */
  of: string;
}

function tooFast(context: Context, { most, per, of }: Rate, { msBeforeNext }: RateLimiterRes): Response {
  const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
  const wait = seconds > 90 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} s`;
  context.header('Retry-After', String(seconds));
  return refuseRequest(context, 'too-fast', `Too many ${of}: the limit is ${most} ${per}. Try again in ${wait}.`);
}

function limiterFor({ most, per }: Rate): RateLimiterMemory {
  return new RateLimiterMemory({ points: Math.min(most, Number.MAX_SAFE_INTEGER), duration: SECONDS[per] });
}

export function limitRate(rate: Rate, clients: Clients): MiddlewareHandler<NodeEnv> {
  const limiter = limiterFor(rate);
  return async (context, next) => {
    try {
      await limiter.consume(clients.clientOf(context));
    } catch (spent) {
      if (!(spent instanceof RateLimiterRes)) throw spent;
      clients.limited(context);
      return tooFast(context, rate, spent);
    }
    return next();
  };
}

/** Whether a request carries a secret of the room that it names, and so is no guess. */
export type IsMember = (context: Context) => Promise<boolean>;

/** How many visitors' misses a client that may be a proxy is allowed, which bounds what a forged header gains. */
const VISITORS = 10;

/**
 * Once its misses are spent a client is refused every room, or it could still tell a hit from a miss. Members are let
 * through, and so are the other visitors of a proxy that the server was not told of.
 */
export function limitMisses(most: number, clients: Clients, isMember: IsMember): MiddlewareHandler<NodeEnv> {
  const rate: Rate = { most, per: 'a minute', of: 'unknown room codes' };
  const limiter = limiterFor(rate);
  const spentBy = async (key: string, allowed: number): Promise<RateLimiterRes | undefined> => {
    const used = await limiter.get(key);
    return used && used.consumedPoints >= allowed && used.msBeforeNext > 0 ? used : undefined;
  };
  return async (context, next) => {
    const client = clients.clientOf(context);
    const named = clients.visitorOf(context);
    const visitor = named && `${client} for ${named}`;
    const spent = visitor
      ? ((await spentBy(visitor, most)) ?? (await spentBy(client, most * VISITORS)))
      : await spentBy(client, most);
    if (spent && !(await isMember(context))) {
      clients.limited(context);
      return tooFast(context, rate, spent);
    }
    await next();
    if (context.res.status !== 404) return;
    if (visitor) await limiter.penalty(visitor);
    const used = await limiter.penalty(client);
    if (used.consumedPoints > most) context.res = tooFast(context, rate, used);
  };
}
