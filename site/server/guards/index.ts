import { Hono } from 'hono';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/index.ts';
import { limitBody } from './bodies.ts';
import { limitRooms } from './capacity.ts';
import { clientsBehind, type NodeEnv } from './client.ts';
import { apiHeaders } from './headers.ts';
import { DEFAULT_LIMITS } from './limits.ts';
import { sameOriginWrites } from './origin.ts';
import { limitMisses, limitRate } from './rates.ts';
import { limitStreams } from './streams.ts';

/** What a request must pass before it reaches a room, cheapest first. Mount it at the rooms' path, ahead of them. */
export function guards(store: Store, settings: Pick<Settings, 'origin' | 'proxies' | 'limits'>): Hono<NodeEnv> {
  const limits = { ...DEFAULT_LIMITS, ...settings.limits };
  const clientOf = clientsBehind(settings.proxies);
  return new Hono<NodeEnv>()
    .use(apiHeaders, sameOriginWrites(settings.origin))
    .use(limitRate({ most: limits.requests, per: 'a minute', of: 'requests' }, clientOf))
    .post(
      '/',
      limitRate({ most: limits.creations, per: 'an hour', of: 'new rooms' }, clientOf),
      limitBody(limits.upload),
      limitRooms(limits, store),
    )
    .use('/:code/*', limitMisses(limits.misses, clientOf), limitBody(limits.body))
    .get('/:code/events', limitStreams(limits, clientOf));
}
