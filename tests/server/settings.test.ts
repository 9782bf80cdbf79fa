import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from '../../tools/server/settings.ts';
import { isListed } from '../../tools/files.ts';

test('by default it listens on loopback, trusts no proxy, and keeps rooms outside the cache', () => {
  const settings = readSettings({ PORT: '' });
  expect(settings).toMatchObject({ port: 4321, host: '127.0.0.1', base: '', origin: undefined, proxies: 0 });
  expect(settings.database).toBe(resolve(import.meta.dirname, '../../.data/rooms.sqlite'));
  expect(isListed('.data')).toBe(false);
});

test('each variable is read, and a flag wins over it', () => {
  const env = {
    PORT: '80',
    DUNE_AUDIT_HOST: '::',
    DUNE_AUDIT_DATA: 'games.db',
    DUNE_AUDIT_BASE: 'games/dune/',
    DUNE_AUDIT_ORIGIN: 'https://Example.org/',
    DUNE_AUDIT_PROXIES: '2',
    DUNE_AUDIT_LIMITS: 'off, rooms=5,keepDays=off',
  };
  expect(readSettings(env, { port: '8080' })).toMatchObject({
    port: 8080,
    host: '::',
    database: resolve('games.db'),
    base: '/games/dune',
    origin: 'https://example.org',
    proxies: 2,
    limits: { rooms: 5, requests: Infinity, keepDays: Infinity },
  });
});

test.for([
  ['PORT', '65536'],
  ['PORT', '-1'],
  ['DUNE_AUDIT_HOST', 'http://localhost'],
  ['DUNE_AUDIT_BASE', '/../up'],
  ['DUNE_AUDIT_BASE', '/:any'],
  ['DUNE_AUDIT_ORIGIN', 'example.org'],
  ['DUNE_AUDIT_ORIGIN', 'https://example.org/dune'],
  ['DUNE_AUDIT_PROXIES', 'yes'],
  ['DUNE_AUDIT_LIMITS', 'room=5'],
  ['DUNE_AUDIT_LIMITS', 'keepDays=0'],
  ['DUNE_AUDIT_LIMITS', 'rooms'],
])('%s=%s is refused by name', ([name, text]) => {
  expect(() => readSettings({ [name]: text })).toThrow(new RegExp(`^${name} must be .*, not "${text}"\\.$`));
});

test('a wrong flag is named as a flag', () => {
  expect(() => readSettings({}, { data: '' })).toThrow('--data must be the path of a file');
});
