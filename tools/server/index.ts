import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { guestOrigins, isEveryAddress, ownOrigin } from './addresses.ts';
import { securityHeaders } from './guards/headers.ts';
import { guards } from './guards/index.ts';
import { isLoopback, ownHostOnly } from './guards/origin.ts';
import { refuseRequest } from './guards/refusal.ts';
import { pages } from './pages.ts';
import { ROOMS_PATH } from './protocol.ts';
import { consoleReport, failureOf } from './rooms/failure.ts';
import { createRooms } from './rooms/index.ts';
import { IN_MEMORY, LOOPBACK, SettingError, type Settings } from './settings.ts';
import { Store } from './store/index.ts';

/** How long a request may take to arrive, and how long one in flight may delay a shutdown. */
const REQUEST_MS = 30_000;
const GRACE_MS = 1000;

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

function explain(error: NodeJS.ErrnoException, host: string, port: number): Error {
  const advice: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use. Set PORT to another number.`,
    EACCES: `Port ${port} needs more privileges. Set PORT to another number.`,
    EADDRNOTAVAIL: `${host} is not an address of this machine. Set DUNE_AUDIT_HOST to one that is.`,
  };
  const message = advice[error.code ?? ''];
  return message ? new SettingError(message, { cause: error }) : error;
}

function listen(app: Hono, host: string, port: number): Promise<Server> {
  const listener = getRequestListener(app.fetch);
  const server = createServer({ requestTimeout: REQUEST_MS }, (request, response) => void listener(request, response));
  return new Promise((listening, fail) => {
    server.once('error', (error) => fail(explain(error, host, port)));
    server.listen(port, host, () => listening(server));
  });
}

async function drain(server: Server): Promise<void> {
  // A connection that falls idle after `close` would otherwise be kept alive.
  const sweep = setInterval(() => server.closeIdleConnections(), 10);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await new Promise((closed) => server.close(closed));
  clearInterval(sweep);
  clearTimeout(deadline);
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
