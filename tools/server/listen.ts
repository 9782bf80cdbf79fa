import { createServer, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { SettingError } from './settings.ts';

/** How long a request may take to arrive, and how long one in flight may delay a shutdown. */
const REQUEST_MS = 30_000;
const GRACE_MS = 1000;

function explain(error: NodeJS.ErrnoException, host: string, port: number): Error {
  const advice: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use. Set PORT to another number.`,
    EACCES: `Port ${port} needs more privileges. Set PORT to another number.`,
    EADDRNOTAVAIL: `${host} is not an address of this machine. Set DUNE_AUDIT_HOST to one that is.`,
  };
  const message = advice[error.code ?? ''];
  return message ? new SettingError(message, { cause: error }) : error;
}

export function listen(app: Hono, host: string, port: number): Promise<Server> {
  const listener = getRequestListener(app.fetch);
  const server = createServer({ requestTimeout: REQUEST_MS }, (request, response) => void listener(request, response));
  return new Promise((listening, fail) => {
    server.once('error', (error) => fail(explain(error, host, port)));
    server.listen(port, host, () => listening(server));
  });
}

export async function drain(server: Server): Promise<void> {
  // A connection that falls idle after `close` would otherwise be kept alive.
  const sweep = setInterval(() => server.closeIdleConnections(), 10);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await new Promise((closed) => server.close(closed));
  clearInterval(sweep);
  clearTimeout(deadline);
}
