import type { MiddlewareHandler } from 'hono';

const ALWAYS = {
  'Content-Security-Policy': "frame-ancestors 'self'; object-src 'none'; base-uri 'self'; form-action 'self'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  // A room's address holds its code, which is all that a stranger needs to join.
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** Besides caching, these keep a proxy from compressing an event stream or holding it back. */
const API = { 'Cache-Control': 'no-store, no-transform', 'X-Accel-Buffering': 'no' };

function setting(headers: Record<string, string>): MiddlewareHandler {
  const entries = Object.entries(headers);
  return async (context, next) => {
    await next();
    for (const [name, value] of entries) context.res.headers.set(name, value);
  };
}

export const securityHeaders = setting(ALWAYS);
export const apiHeaders = setting(API);
