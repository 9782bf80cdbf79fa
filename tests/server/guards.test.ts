import { request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_LIMITS } from '../../tools/server/guards/limits.ts';
import { Store } from '../../tools/server/store/index.ts';
import { hosted } from './hosted.ts';

const ROOM = { name: 'Jessica', seat: 'atreides', ruleset: { factions: ['atreides', 'guild'] } };
const DAY_MS = 86_400_000;

/** Not `fetch`, which sets Host and Sec-Fetch-* itself. */
function send(url, path, { body, headers }: { body?; headers? } = {}) {
  const options = {
    method: body ? 'POST' : 'GET',
    agent: false,
    headers: { 'content-type': 'application/json', ...headers },
  };
  return new Promise<IncomingMessage>((answered, fail) => {
    request(`${url}/api/rooms${path}`, options, answered)
      .on('error', fail)
      .end(body && JSON.stringify(body));
  });
}

async function ask(url, path, options?) {
  const response = await send(url, path, options);
  return { status: response.statusCode, headers: response.headers, ...((await json(response)) as object) };
}

const create = (url, headers = {}) => ask(url, '', { body: ROOM, headers });

describe('a write', () => {
  test.for([
    { origin: 'https://elsewhere.example' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
  ])('with %j is refused', async (headers) => {
    const { url, store } = await hosted();
    const { code } = await create(url);
    const refusal = { status: 403, ok: false, code: 'cross-origin' };
    expect(await create(url, headers)).toMatchObject(refusal);
    expect(await ask(url, `/${code}/join`, { body: { name: 'Piter' }, headers })).toMatchObject(refusal);
    expect([...store.versions()]).toEqual([[code, 1]]);
  });

  test('from its own pages, or from the public origin, is taken', async () => {
    const origin = 'https://dune.example';
    const { url } = await hosted({ origin });
    for (const headers of [{ origin: url }, { origin }, { 'sec-fetch-site': 'same-origin' }])
      expect(await create(url, headers)).toMatchObject({ ok: true });
  });
});

test('on loopback it answers only to its own names', async () => {
  const { url } = await hosted({ origin: 'https://dune.example' });
  for (const host of ['localhost:8000', '[::1]', 'dune.example'])
    expect(await create(url, { host })).toMatchObject({ ok: true });
  for (const host of ['elsewhere.example', '127.0.0.1.elsewhere.example'])
    expect(await create(url, { host })).toMatchObject({ status: 421, code: 'wrong-host' });
});

test('the cookie follows the base path, and is Secure under an https origin', async () => {
  const plain = await create((await hosted()).url);
  expect(plain.headers['set-cookie'][0]).not.toContain('Secure');
  const proxied = await create((await hosted({ base: '/dune', origin: 'https://dune.example' })).url);
  for (const part of ['Path=/dune/api/rooms', 'Secure', 'HttpOnly', 'SameSite'])
    expect(proxied.headers['set-cookie'][0]).toContain(part);
});

test('no answer is cached or names its page, and a stream is not compressed', async () => {
  const { url } = await hosted();
  const { code } = await create(url);
  for (const path of [`/${code}`, `/${code}/events`, '/22222222', `/${code}/nowhere`]) {
    const response = await send(url, path, { headers: { 'accept-encoding': 'gzip' } });
    response.destroy();
    expect(response.headers).toMatchObject({
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
      'referrer-policy': 'no-referrer',
      'x-content-type-options': 'nosniff',
    });
    expect(response.headers['content-encoding']).toBeUndefined();
  }
});

test.for([{}, { 'transfer-encoding': 'chunked' }])('a long body is refused (%j)', async (headers) => {
  const { url } = await hosted({ limits: { upload: 2 * DEFAULT_LIMITS.body } });
  const padded = (length) => ({ body: { ...ROOM, name: 'x'.repeat(length) }, headers });
  const { code } = await create(url, headers);
  expect(await ask(url, `/${code}/join`, padded(DEFAULT_LIMITS.body))).toMatchObject({
    status: 413,
    code: 'too-large',
  });
  expect(await ask(url, '', padded(DEFAULT_LIMITS.body))).toMatchObject({ code: 'bad-request' });
  expect(await ask(url, '', padded(2 * DEFAULT_LIMITS.body))).toMatchObject({ status: 413, code: 'too-large' });
});

describe('a rate', () => {
  test('of requests says when to come back, and then lets go', async () => {
    const { url } = await hosted({ limits: { requests: 2 } });
    const { code } = await create(url);
    expect(await ask(url, `/${code}`)).toMatchObject({ status: 200 });
    const refused = await ask(url, `/${code}`);
    expect(refused).toMatchObject({ status: 429, code: 'too-fast', message: expect.stringContaining('2 a minute') });
    vi.setSystemTime(Date.now() + 1000 * refused.headers['retry-after']);
    onTestFinished(() => void vi.useRealTimers());
    expect(await ask(url, `/${code}`)).toMatchObject({ status: 200 });
  });

  test('of new rooms leaves play alone', async () => {
    const { url } = await hosted({ limits: { creations: 1 } });
    const { code } = await create(url);
    expect(await create(url)).toMatchObject({ status: 429, message: expect.stringContaining('new rooms') });
    expect(await ask(url, `/${code}/rematch`, { body: {} })).toMatchObject({ status: 429 });
    expect(await ask(url, `/${code}/join`, { body: { name: 'Edric' } })).toMatchObject({ ok: true });
  });

  test('of unknown codes then hides the known ones too', async () => {
    const { url } = await hosted({ limits: { misses: 2 } });
    const { code } = await create(url);
    const statuses = [];
    for (const tried of [code, code, '22222222', '33333333/events', code])
      statuses.push((await ask(url, `/${tried}`)).status);
    expect(statuses).toEqual([200, 200, 404, 404, 429]);
  });

  test('of unknown codes spares members at the same address, and leaves them their requests', async () => {
    const { url } = await hosted({ limits: { misses: 1, requests: 4 } });
    const { code, recovery, headers } = await create(url);
    const cookie = headers['set-cookie'][0].split(';')[0];
    for (let tries = 0; tries < 5; tries++) await ask(url, '/22222222');
    const answers = [
      await ask(url, `/${code}`, { headers: { cookie } }),
      await ask(url, `/${code}/recover`, { body: { recovery } }),
      await ask(url, `/${code}`, { headers: { cookie: `${cookie}x` } }),
      await ask(url, `/${code}/recover`, { body: { recovery: `${recovery}x` } }),
      await ask(url, '/22222222', { headers: { cookie } }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 429, 429, 429]);
  });

  test('of unknown codes spares the other visitors of an undeclared proxy, up to a bound, and warns', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const { url } = await hosted({ limits: { misses: 1 } });
    const { code } = await create(url);
    const status = async (visitor, tried) =>
      (await ask(url, `/${tried}`, { headers: { 'x-forwarded-for': `192.0.2.${visitor}` } })).status;
    for (let tries = 0; tries < 12; tries++) await status(1, '22222222');
    expect([await status(1, code), await status(2, code)]).toEqual([429, 200]);
    for (let visitor = 2; visitor <= 10; visitor++) expect(await status(visitor, '22222222')).toBe(429);
    expect(await status(11, code)).toBe(429);
    expect(warn.mock.calls.filter(([line]) => line.includes('--proxies 0'))).toHaveLength(1);
  });

  test.for([
    [1, '192.0.2.1:5000', '192.0.2.2:5000', 'apart'],
    [1, '192.0.2.1:5000', '192.0.2.1:5001', 'shared'],
    [1, '[2001:db8::1]:5000', '[2001:db8:0:1::1]:5000', 'apart'],
    [1, '[2001:db8::1]', '2001:db8::2', 'shared'],
    [0, '192.0.2.1', '192.0.2.2', 'shared'],
    [1, '192.0.2.1', '192.0.2.2', 'apart'],
    [1, '192.0.2.1, 192.0.2.9', '192.0.2.2, 192.0.2.9', 'shared'],
    [2, '192.0.2.1, 192.0.2.9', '192.0.2.2, 192.0.2.9', 'apart'],
    [1, '::ffff:192.0.2.1', '192.0.2.1', 'shared'],
    [1, '2001:db8::1', '2001:0db8:0:0:5::2', 'shared'],
    [1, '2001:db8::1', '2001:db8:0:1::1', 'apart'],
    [1, 'one', 'another', 'shared'],
  ] as const)('behind %i proxies, of "%s" and "%s", is %s', async ([proxies, first, second, expected]) => {
    const { url } = await hosted({ proxies, limits: { creations: 1 } });
    await create(url, { 'x-forwarded-for': first });
    const { ok } = await create(url, { 'x-forwarded-for': second });
    expect(ok ? 'apart' : 'shared').toBe(expected);
  });
});

test('streams are counted by client and in all, and a closed one frees its place', async () => {
  const { url } = await hosted({ proxies: 1, limits: { streams: 2, clientStreams: 1 } });
  const { code } = await create(url);
  const open = (client) => send(url, `/${code}/events`, { headers: { 'x-forwarded-for': `192.0.2.${client}` } });
  const responses = [await open(1), await open(1), await open(2), await open(3)];
  expect(responses.map(({ statusCode }) => statusCode)).toEqual([200, 429, 200, 503]);
  responses[0].destroy();
  await expect.poll(async () => (await open(1)).statusCode, { timeout: 20_000 }).toBe(200);
});

describe('a full server', () => {
  test('admits no more than its limit, even at once, and its rooms carry on', async () => {
    const { url, store } = await hosted({ limits: { rooms: 2 } });
    const replies = await Promise.all([1, 2, 3, 4].map(() => create(url)));
    expect(replies.filter(({ ok }) => !ok)).toMatchObject([1, 2].map(() => ({ status: 503, code: 'full' })));
    expect(store.count()).toBe(2);
    const { code } = replies.find(({ ok }) => ok);
    expect(await ask(url, `/${code}/join`, { body: { name: 'Edric' } })).toMatchObject({ ok: true });
  });

  test.for([{ rooms: 6 }, { clientRooms: 3 }])('cannot be the work of one client (%j)', async (limits) => {
    const { url } = await hosted({ proxies: 1, limits });
    const from = (client) => create(url, { 'x-forwarded-for': `192.0.2.${client}` });
    const replies = [...(await Promise.all([1, 1, 1, 1].map(from))), await from(1)];
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429, 429]);
    expect(await from(2)).toMatchObject({ ok: true });
  });

  test.for([
    [{}, []],
    [{ keepDays: 30 }, ['lobby-400', 'over-400']],
  ] as const)('recovers as rooms fall idle, and with %j deletes %j', async ([limits, deleted]) => {
    const { url, store, database } = await hosted({ limits: { rooms: 1, ...limits } });
    for (const days of [8, 400]) {
      const past = new Store(database, () => Date.now() - days * DAY_MS);
      for (const status of ['lobby', 'playing', 'over'] as const)
        past.create(`${status}-${days}`, { text: '', status });
      past.close();
    }
    const before = [...store.versions().keys()];
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    expect(await create(url)).toMatchObject({ ok: true });
    expect(before.filter((code) => !store.version(code))).toEqual(deleted);
    expect(log.mock.calls.join()).toContain(deleted.join(' '));
  });
});

test('a page is told the public origin, for its invitations', async () => {
  expect(await ask((await hosted({ origin: 'https://dune.example' })).url, '')).toMatchObject({
    origin: 'https://dune.example',
  });
  expect(await ask((await hosted()).url, '')).not.toHaveProperty('origin');
});
