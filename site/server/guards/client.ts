import { isIPv4, isIPv6 } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';

export interface NodeEnv {
  Bindings: HttpBindings;
}

export type ClientOf = (context: Context<NodeEnv>) => string;

/** One IPv6 subscriber holds a whole /64, and could otherwise take a new address for each request. */
function networkOf(address: string): string {
  const unmapped = address.replace(/^::ffff:/i, '');
  if (isIPv4(unmapped)) return unmapped;
  const [head, tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

/** Each proxy appends its caller to X-Forwarded-For, so only the last `proxies` entries can be believed. */
export function clientsBehind(proxies: number): ClientOf {
  return ({ req, env }) => {
    const forwarded = proxies > 0 ? req.header('X-Forwarded-For')?.split(',').at(-proxies)?.trim() : undefined;
    const address = [forwarded, env.incoming.socket.remoteAddress].find((one) => one && (isIPv4(one) || isIPv6(one)));
    return address ? networkOf(address) : 'unknown';
  };
}
