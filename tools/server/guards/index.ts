import { Hono } from 'hono';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/index.ts';
import { limitBody } from './bodies.ts';
import { limitRooms } from './capacity.ts';
import { clientsBehind, type NodeEnv } from './client.ts';
import { apiHeaders } from './headers.ts';
import { withDefaults } from './limits.ts';
import { sameOriginWrites } from './origin.ts';
import { limitMisses, limitRate, type IsMember } from './rates.ts';
import { limitStreams } from './streams.ts';

/** A past turn is played again for each look, which costs as much as many other requests. */
const REQUESTS_PER_LOOK = 30;

/** What a request must pass before it reaches a room. Mount it at the rooms' path, ahead of them. */
export function guards(
  store: Store,
  isMember: IsMember,
  settings: Pick<Settings, 'origin' | 'proxies' | 'limits'>,
): Hono<NodeEnv> {
  const limits = withDefaults(settings.limits);
  const clients = clientsBehind(settings.proxies);
  const limitCreations = limitRate({ most: limits.creations, per: 'an hour', of: 'new rooms' }, clients);
  const limitPlaces = limitRooms(limits, store, clients);
  const looks = Math.ceil(limits.requests / REQUESTS_PER_LOOK);
  // Misses come before requests, so that a refused guess uses up nothing that members at the same address need.
  return new Hono<NodeEnv>()
    .use(apiHeaders, sameOriginWrites(settings.origin))
    .use('/:code/*', limitBody(limits.body), limitMisses(limits.misses, clients, isMember))
    .use(limitRate({ most: limits.requests, per: 'a minute', of: 'requests' }, clients))
    .post('/', limitCreations, limitBody(limits.upload), limitPlaces)
    .post('/:code/rematch', limitCreations, limitPlaces)
    .get('/:code/history', limitRate({ most: looks, per: 'a minute', of: 'looks at past turns' }, clients))
    .get('/:code/events', limitStreams(limits, clients.clientOf));
}
