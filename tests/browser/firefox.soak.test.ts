// Puppeteer drives these, since Playwright needs a Firefox of its own making.
import { launch } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { ensureFirefox } from '../../tools/firefox.ts';
import { NO_LIMITS } from '../../tools/server/guards/limits.ts';
import { serve } from '../../tools/server/index.ts';
import { DIST } from './harness.ts';
import { eventually, saveOf } from './room-players.ts';

const SHIPMENT = {
  seats: ['emperor', 'harkonnen'],
  phase: 'shipment',
  storm: 3,
  emperor: { circle: 5, spice: 9 },
  harkonnen: { circle: 8, hand: ['baliset'], forces: { carthag: 4 } },
};

describe('in Firefox', { timeout: 240_000 }, () => {
  let server;
  let browser;
  const uncaught = [];

  beforeAll(async () => {
    const executablePath = ensureFirefox();
    if (!executablePath) throw new Error('Firefox was not found: install it, or set FIREFOX_PATH.');
    server = await serve({ port: 0, dist: DIST, limits: NO_LIMITS, rooms: { botPauseMs: 0 } });
    // With no names to look up, it reaches nothing outside.
    const extraPrefsFirefox = { 'network.dns.disabled': true };
    browser = await launch({ browser: 'firefox', executablePath, extraPrefsFirefox, timeout: 120_000 });
  }, 900_000);

  afterEach(() => expect(uncaught.splice(0)).toEqual([]));

  afterAll(async () => {
    await browser?.close();
    await server?.close();
  }, 60_000);

  async function open(path) {
    const page = await (await browser.createBrowserContext()).newPage();
    page.setDefaultTimeout(90_000);
    page.on('pageerror', (error) => uncaught.push(error.message));
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(new URL(path, server.url).href);
    const texts = (selector) => page.$$eval(selector, (all) => all.map((one) => one.textContent));
    return { page, texts, at: (selector) => page.locator(selector) };
  }

  test('a solo game is started, played on against bots, and outlasts a reload', async () => {
    const { page, at, texts } = await open('/play/');
    await at('[data-control=seats]').fill('3');
    await at('[data-control=seed]').fill('firefox');
    await at('[data-control=start]').click();
    await at('[data-control=pace]').fill('instant');
    await at('[data-form=keep-traitor] label').click();
    await at('[data-send=keep-traitor]').click();
    await page.waitForSelector('[data-form=keep-traitor]', { hidden: true });
    await at('.dt-prompt :is([data-send], [data-action]):not(.dt-any-time *)').wait();
    const question = await texts('.dt-question');
    await page.reload();
    await eventually(() => texts('.dt-question')).toEqual(question);
    expect(await texts('[data-forces=atreides][data-at=arrakeen]')).toEqual(['A 10']);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  });

  test('in a room, a shipment picked on the map reaches the other player', async () => {
    const ann = await open('/room/');
    const { code } = await ann.page.evaluate(
      async (body) => {
        const headers = { 'content-type': 'application/json' };
        return (await fetch('/api/rooms', { method: 'POST', headers, body })).json();
      },
      JSON.stringify({ name: 'Ann', seat: 'emperor', save: saveOf(SHIPMENT) }),
    );
    await ann.at('[data-control=code]').fill(code);
    await ann.page.keyboard.press('Enter');
    const invitation = ann.at('[data-copy=invitation] input').map(({ value }) => value);
    const bo = await open(await invitation.wait());
    await bo.at('[data-control=name]').fill('Bo');
    await bo.at('[data-chair=harkonnen] [data-command=sit]').click();
    await bo.at('[data-command=ready]').click();

    // Firefox stops drawing a window that another covers.
    await ann.page.bringToFront();
    await ann.at('[data-command=ready]').click();
    await ann.at('[data-action=ship]').click();
    await ann.at('[data-place=arrakeen]').click();
    await ann.at('[data-form=ship] input[data-field=forces]').fill('3');
    await ann.at('[data-send=ship]').click();
    await eventually(() => bo.texts('[data-forces=emperor][data-at=arrakeen]')).toEqual(['E 3']);
    expect(await bo.texts('.dt-table')).toEqual([expect.stringMatching(/baliset/i)]);
    expect(await ann.texts('.dt-table')).toEqual([expect.not.stringMatching(/baliset/i)]);
  });
});
