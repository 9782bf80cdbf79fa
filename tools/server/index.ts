import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { Hono } from 'hono';
import { guestOrigins, isEveryAddress, ownOrigin } from './addresses.ts';
import { securityHeaders } from './guards/headers.ts';
import { guards } from './guards/index.ts';
import { isLoopback, ownHostOnly } from './guards/origin.ts';
import { refuseRequest } from './guards/refusal.ts';
import { drain, listen } from './listen.ts';
import { pages } from './pages.ts';
import { ROOMS_PATH } from './protocol.ts';
import { consoleReport, failureOf } from './rooms/failure.ts';
import { createRooms } from './rooms/index.ts';
import { IN_MEMORY, LOOPBACK, SettingError, type Settings } from './settings.ts';
import { Store } from './store/index.ts';

export interface ServeOptions extends Partial<Settings> {
  port: number;
  /** The folder of the built site. Without it, the rooms are served alone. */
  dist?: string;
  rooms?: Omit<Parameters<typeof createRooms>[0], 'store' | 'cookiePath' | 'secure' | 'originFor'>;
}

export interface Served {
  /** With the base path, and without a trailing slash. */
  url: string;
  /** The same for other machines, the likeliest first. */
  guestUrls: string[];
  /** Stops the bots, ends the streams, lets requests in flight finish, and closes the database. */
  close(): Promise<void>;
}

/** Serves the rooms and the built site. By default it listens on loopback, and keeps its rooms in memory. */
export async function serve(options: ServeOptions): Promise<Served> {
  const { port, dist, host = LOOPBACK, database = IN_MEMORY, base = '', origin, proxies = 0, limits = {} } = options;
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new SettingError(`The port must be a whole number from 0 to 65535, not ${port}.`);
  }
  const site = dist === undefined ? undefined : pages(resolve(dist), base, database);
  const store = new Store(database);
  const api = base + ROOMS_PATH;
  const report = options.rooms?.report ?? consoleReport();
  const boundPort = (): number => (server.address() as AddressInfo).port;
  const forGuests = (): string[] => guestOrigins(host, boundPort(), origin);
  const rooms = createRooms({
    ...options.rooms,
    report,
    store,
    cookiePath: api,
    secure: origin?.startsWith('https:') ?? false,
    originFor: (hostname) => (isLoopback(hostname) || isEveryAddress(hostname) ? forGuests()[0] : origin),
  });

  const app = new Hono().use(securityHeaders);
  if (isLoopback(host)) app.use(ownHostOnly(origin));
  app.route(api, guards(store, rooms.isMember, { origin, proxies, limits })).route(api, rooms.app);
  app.all(`${api}/*`, (context) => refuseRequest(context, 'bad-request', 'The rooms have no such route.'));
  app.onError((error, context) => {
    const { code, message } = failureOf(error, report, `answering ${context.req.method} ${context.req.path}`);
    return refuseRequest(context, code, message);
  });
  if (base) app.get('/', (context) => context.redirect(`${base}/`));
  if (site) app.route(base || '/', site);

  const server = await listen(app, host, port).catch((error: unknown) => {
    rooms.close();
    store.close();
    throw error;
  });

  async function close(): Promise<void> {
    rooms.close();
    await drain(server);
    store.close();
  }

  let closing: Promise<void> | undefined;
  return {
    url: ownOrigin(host, boundPort()) + base,
    guestUrls: forGuests().map((guestOrigin) => guestOrigin + base),
    close: () => (closing ??= close()),
  };
}
