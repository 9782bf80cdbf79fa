import { expect, test, vi } from 'vitest';
import { guestOrigins, ownOrigin } from '../../tools/server/addresses.ts';

vi.mock('node:os', async (original) => ({
  ...(await original()),
  networkInterfaces: () => ({
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    docker0: [{ address: '198.51.100.1', family: 'IPv4', internal: false }],
    wlan0: [
      { address: 'fe80::1', family: 'IPv6', internal: false },
      { address: '2001:db8::7', family: 'IPv6', internal: false },
      { address: '192.0.2.7', family: 'IPv4', internal: false },
    ],
  }),
}));

test.for([
  ['127.0.0.1', 'http://127.0.0.1:80', []],
  ['192.0.2.7', 'http://192.0.2.7:80', ['http://192.0.2.7:80']],
  ['0.0.0.0', 'http://127.0.0.1:80', ['http://192.0.2.7:80', 'http://198.51.100.1:80']],
  ['::', 'http://127.0.0.1:80', ['http://192.0.2.7:80', 'http://[2001:db8::7]:80', 'http://198.51.100.1:80']],
] as const)('a server on %s has addresses that work, unless it is given an origin', ([host, own, guests]) => {
  expect(ownOrigin(host, 80)).toBe(own);
  expect(guestOrigins(host, 80, undefined)).toEqual(guests);
  expect(guestOrigins(host, 80, 'https://dune.example')).toEqual(['https://dune.example']);
});
