import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { serve, type Served } from '../../tools/server/index.ts';

const FILES = {
  'dist/index.html': 'home',
  'dist/404.html': 'lost',
  'dist/code/engine/storm.ts/index.html': 'storm',
  'dist/_astro/table.abc.js': 'play();'.repeat(1000),
  'nested/index.html': '<script src="/dune/_astro/table.abc.js"></script>',
  'nested/_astro/table.abc.js': 'play();',
  'beside.txt': 'not part of the site',
};

let folder: string;
let dist: string;
let site: Served;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'dune-audit-site-'));
  dist = join(folder, 'dist');
  for (const [file, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  site = await serve({ port: 0, dist });
});

afterAll(async () => {
  await site.close();
  rmSync(folder, { recursive: true });
});

test('it listens on loopback', () => {
  expect(new URL(site.url).hostname).toBe('127.0.0.1');
});

test.for([
  ['/', 200, 'home'],
  ['/code/engine/storm.ts/', 200, 'storm'],
  ['/code/engine/storm.ts', 200, 'storm'],
  ['/code/', 404, 'lost'],
  ['/nowhere/', 404, 'lost'],
  ['/100%', 404, 'lost'],
  ['/..%2Fbeside.txt', 404, 'lost'],
] as const)('%s answers %i', async ([path, status, body]) => {
  const response = await fetch(site.url + path);
  expect([response.status, await response.text()]).toEqual([status, body]);
  expect(response.headers.get('content-type')).toContain('text/html');
});

test('a hashed file is compressed and cached for good; a page or a miss is not cached', async () => {
  const script = await fetch(`${site.url}/_astro/table.abc.js`);
  expect(script.headers.get('content-encoding')).toBe('gzip');
  expect(script.headers.get('cache-control')).toContain('immutable');
  expect(await script.text()).toBe(FILES['dist/_astro/table.abc.js']);
  for (const path of ['/', '/_astro/gone.js']) {
    expect((await fetch(site.url + path)).headers.get('cache-control')).toBe('no-cache');
  }
});

test('it says why it cannot start', async () => {
  const port = Number(new URL(site.url).port);
  await expect(serve({ port, dist })).rejects.toThrow(`Port ${port} is already in use`);
  await expect(serve({ port: NaN, dist })).rejects.toThrow('whole number');
  await expect(serve({ port: 0, dist: folder })).rejects.toThrow('no built site');
});

test('under a base path it serves there alone, and only a build made for that path', async () => {
  const nested = join(folder, 'nested');
  await expect(serve({ port: 0, dist: nested })).rejects.toThrow('was built for /dune/, not /');
  const { url, close } = await serve({ port: 0, dist: nested, base: '/dune' });
  onTestFinished(close);
  const get = (path) => fetch(new URL(path, url));
  expect((await get('/')).url).toBe(`${url}/`);
  for (const path of ['/dune', '/dune/']) expect(await (await get(path)).text()).toContain('<script');
  expect((await get('/dune/_astro/table.abc.js')).headers.get('cache-control')).toContain('immutable');
  expect((await get('/_astro/table.abc.js')).status).toBe(404);
  expect(await (await get('/dune/api/rooms/22222222')).json()).toMatchObject({ code: 'no-room' });
});

test('a page sends no referrer, and no other site may frame it', async () => {
  const { headers } = await fetch(site.url);
  expect(headers.get('referrer-policy')).toBe('no-referrer');
  expect(headers.get('content-security-policy')).toContain("frame-ancestors 'self'");
});
