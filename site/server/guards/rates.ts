import type { Context, MiddlewareHandler } from 'hono';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import type { ClientOf, NodeEnv } from './client.ts';
import { turnAway } from './refusal.ts';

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
  return turnAway(context, 'too-fast', `Too many ${of}: the limit is ${most} ${per}. Try again in ${wait}.`);
}

function limiterFor({ most, per }: Rate): RateLimiterMemory {
  return new RateLimiterMemory({ points: Math.min(most, Number.MAX_SAFE_INTEGER), duration: SECONDS[per] });
}

export function limitRate(rate: Rate, clientOf: ClientOf): MiddlewareHandler<NodeEnv> {
  const limiter = limiterFor(rate);
  return async (context, next) => {
    try {
      await limiter.consume(clientOf(context));
    } catch (spent) {
      if (spent instanceof RateLimiterRes) return tooFast(context, rate, spent);
      throw spent;
    }
    return next();
  };
}

/** Once its misses are spent a client is refused every room, or it could still tell a hit from a miss. */
export function limitMisses(most: number, clientOf: ClientOf): MiddlewareHandler<NodeEnv> {
  const rate: Rate = { most, per: 'a minute', of: 'unknown room codes' };
  const limiter = limiterFor(rate);
  return async (context, next) => {
    const client = clientOf(context);
    const spent = await limiter.get(client);
    if (spent && spent.consumedPoints >= most && spent.msBeforeNext > 0) return tooFast(context, rate, spent);
    await next();
    if (context.res.status === 404) await limiter.penalty(client);
  };
}
