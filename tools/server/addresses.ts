// Where a server can be reached: by whoever runs it, and by guests.
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from './guards/origin.ts';
import { LOOPBACK } from './settings.ts';

/** Bridges to containers and virtual machines, which guests can seldom reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|bridge)/i;

export function isEveryAddress(host: string): boolean {
  return /^(0\.0\.0\.0|[0:]+|\[::\])$/.test(host);
}

function originAt(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

export function ownOrigin(host: string, port: number): string {
  return originAt(isEveryAddress(host) ? LOOPBACK : host, port);
}

/** The likeliest first. None if only this machine can reach it. */
export function guestOrigins(host: string, port: number, origin: string | undefined): string[] {
  if (origin) return [origin];
  if (!isEveryAddress(host)) return isLoopback(host) ? [] : [originAt(host, port)];
  return Object.entries(networkInterfaces())
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ ...address, name })))
    .filter(({ internal, address }) => !internal && !/^(169\.254\.|fe80:)/i.test(address))
    .filter(({ family }) => family === 'IPv4' || isIPv6(host))
    .sort((a, b) => +VIRTUAL.test(a.name) - +VIRTUAL.test(b.name) || a.family.localeCompare(b.family))
    .map(({ address }) => originAt(address, port));
}
