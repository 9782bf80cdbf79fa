import { resolve } from 'node:path';
import type { AddressInfo } from 'node:net';
import { Hono } from 'hono';
import { guestOrigins, ownOrigin } from './addresses.ts';
import { securityHeaders } from './guards/headers.ts';
import { isLoopback, ownHostOnly } from './guards/origin.ts';
import type { Served } from './index.ts';
import { drain, listen } from './listen.ts';
import { pages } from './pages.ts';
import { IN_MEMORY, type Settings } from './settings.ts';

/** Serves a built site, with no rooms and no database. */
export async function serveSiteAlone(dist: string, { port, host, base, origin }: Settings): Promise<Served> {
  const app = new Hono().use(securityHeaders);
  if (isLoopback(host)) app.use(ownHostOnly(origin));
  if (base) app.get('/', (context) => context.redirect(`${base}/`));
  app.route(base || '/', pages(resolve(dist), base, IN_MEMORY));
  const server = await listen(app, host, port);
  const bound = (server.address() as AddressInfo).port;
  return {
    url: ownOrigin(host, bound) + base,
    guestUrls: guestOrigins(host, bound, origin).map((guestOrigin) => guestOrigin + base),
    close: () => drain(server),
  };
}
