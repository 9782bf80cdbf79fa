import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { refuseRequest } from './refusal.ts';

export function limitBody(maxSize: number): MiddlewareHandler {
  const onError = (context: Context): Response =>
    refuseRequest(context, 'too-large', `This request may be at most ${maxSize} bytes.`);
  const countChunks = bodyLimit({ maxSize, onError });
  // Node holds a body to its declared length, so only a chunked one needs the costly web stream that counts it.
  return async (context, next) => {
    if (context.req.header('Transfer-Encoding') !== undefined) return countChunks(context, next);
    return Number(context.req.header('Content-Length') ?? 0) > maxSize ? onError(context) : next();
  };
}
