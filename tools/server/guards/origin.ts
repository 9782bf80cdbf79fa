import { isIPv4 } from 'node:net';
import type { Context, MiddlewareHandler } from 'hono';
import { refuseRequest } from './refusal.ts';

const READS = ['GET', 'HEAD'];

export function isLoopback(host: string): boolean {
  return ['localhost', '::1', '[::1]'].includes(host) || (isIPv4(host) && host.startsWith('127.'));
}

/** Another site can point its own name at 127.0.0.1, and its pages would then count as same-origin. */
export function ownHostOnly(origin: string | undefined): MiddlewareHandler {
  const publicName = origin && new URL(origin).hostname;
  return async (context, next) => {
    const { hostname } = new URL(context.req.url);
    if (isLoopback(hostname) || hostname === publicName) return next();
    const message = `This server does not answer to "${hostname}". If that is its public name, set DUNE_AUDIT_ORIGIN.`;
    return refuseRequest(context, 'wrong-host', message);
  };
}

/** A request with neither header is not a browser's, so it carries no cookie but its own. */
function isOwn({ req }: Context, origin: string | undefined): boolean {
  const site = req.header('Sec-Fetch-Site');
  if (site !== undefined) return site === 'same-origin';
  const sender = req.header('Origin');
  return sender === undefined || sender === origin || sender === new URL(req.url).origin;
}

export function sameOriginWrites(origin: string | undefined): MiddlewareHandler {
  return async (context, next) =>
    READS.includes(context.req.method) || isOwn(context, origin)
      ? next()
      : refuseRequest(context, 'cross-origin', "A room can be changed only from this site's own pages.");
}
