import { BlockList, isIP, isIPv4 } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';

export interface NodeEnv {
  Bindings: HttpBindings;
}

export type ClientOf = (context: Context<NodeEnv>) => string;

export interface Clients {
  clientOf: ClientOf;
  /** Whom a client says that it passes the request on for, if it stands where a proxy would. It may be lying. */
  visitorOf: (context: Context<NodeEnv>) => string | undefined;
  /** Call when a client reaches a limit. If it may be a proxy, the operator is told, once. */
  limited: (context: Context<NodeEnv>) => void;
}

/** This machine and private networks, where a proxy would stand. */
const NEARBY = new BlockList();
for (const range of ['127.0.0.0/8', '10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '::1/128', 'fc00::/7']) {
  const [address, prefix] = range.split('/');
  NEARBY.addSubnet(address, Number(prefix), familyOf(address));
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIPv4(address) ? 'ipv4' : 'ipv6';
}

/** Some proxies write `192.0.2.1:5000` or `[2001:db8::1]:5000`. */
function addressIn(entry = ''): string | undefined {
  const text = entry.trim();
  const address = /^\[(.+)\](?::\d+)?$/.exec(text)?.[1] ?? /^([^:]+):\d+$/.exec(text)?.[1] ?? text;
  return isIP(address) ? address.replace(/^::ffff:(?=.*\.)/i, '') : undefined;
}

/** One IPv6 subscriber holds a whole /64, and could otherwise take a new address for each request. */
function networkOf(address: string): string {
  if (isIPv4(address)) return address;
  const [head, tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

function isNearby(address: string | undefined): boolean {
  return address !== undefined && NEARBY.check(address, familyOf(address));
}

/** Each proxy appends its caller to X-Forwarded-For, so only the last `proxies` entries can be believed. */
export function clientsBehind(proxies: number): Clients {
  const said = new Set<string>();
  const warnOnce = (what: string): void => {
    if (!said.has(what)) console.warn(`${what} See "Rooms behind a proxy" in docs/hosting.md.`);
    said.add(what);
  };
  const forwarded = ({ req }: Context<NodeEnv>, fromEnd: number): string | undefined =>
    addressIn(req.header('X-Forwarded-For')?.split(',').at(-fromEnd));

  function addressOf(context: Context<NodeEnv>): string | undefined {
    const address = proxies > 0 ? forwarded(context, proxies) : undefined;
    if (proxies > 0 && !address && context.req.header('X-Forwarded-For'))
      warnOnce(`X-Forwarded-For has no address where --proxies ${proxies} expects one, so such visitors share limits.`);
    return address ?? addressIn(context.env.incoming.socket.remoteAddress);
  }

  return {
    clientOf(context) {
      const address = addressOf(context);
      return address ? networkOf(address) : 'unknown';
    },
    visitorOf(context) {
      const visitor = forwarded(context, proxies + 1);
      if (!visitor || !isNearby(addressOf(context))) return undefined;
      warnOnce(
        `Requests seem to pass more proxies than --proxies ${proxies}, so all visitors share limits. If they do, raise it.`,
      );
      return networkOf(visitor);
    },
    limited(context) {
      if (isNearby(addressOf(context)))
        warnOnce(
          'A local address has reached a limit. If it is a proxy, all visitors share that limit: have it send X-Forwarded-For, and set --proxies.',
        );
    },
  };
}
