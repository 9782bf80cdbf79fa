import { fileURLToPath } from 'node:url';
import { AxeBuilder } from '@axe-core/playwright';
import { chromium, type Browser, type BrowserContextOptions, type Page, type Request } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { NO_ORDERS } from '../../engine/orders.ts';
import { NO_LIMITS } from '../../tools/server/guards/limits.ts';
import { serve, type Served, type ServeOptions } from '../../tools/server/index.ts';
import { CHROMIUM_FLAGS, findChromium } from '../../tools/chromium.ts';
import { LONG_RUN } from '../../tools/long-run.ts';

export const DIST = process.env.DUNE_AUDIT_OUT_DIR ?? fileURLToPath(new URL('../../site/dist', import.meta.url));

const executablePath = findChromium();

/** For `describe.skipIf`. Without a browser these tests are not run, which `npm test` reports. */
export const NO_BROWSER = executablePath === undefined;

export const PHONE = { viewport: { width: 375, height: 740 } };

/** For a whole game or turn, which a short run plays on the phone alone. */
export const SOAK_SCREENS = [
  ...(LONG_RUN ? [['a desktop, by night', { colorScheme: 'dark' }]] : []),
  ['a phone, by day', { ...PHONE, hasTouch: true, colorScheme: 'light' }],
];

/** Most tests answer each window themselves, so a browser starts as one that has turned down the offered orders. */
function declineOrders(none: string) {
  try {
    for (const company of ['alone', 'people']) localStorage[`dune-audit:orders:${company}`] ??= none;
  } catch {
    // A blank page has no storage.
  }
}

/** Blocks the outside at no cost, where a route would hold up every request. */
const ONLY_LOOPBACK = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

const requests = new WeakMap<Page, Map<Request, 'open' | 'ended'>>();

function watchRequests(page: Page) {
  const made = new Map();
  requests.set(page, made);
  page.on('request', (request) => made.set(request, 'open'));
  page.on('requestfinished', (request) => made.set(request, 'ended'));
  page.on('requestfailed', (request) => made.set(request, 'ended'));
}

/** A game at /play/ is drawn a frame after a click, so each way to click waits for that. */
function awaitRedraws(page: Page) {
  const ways = [
    [page.mainFrame(), ['click', 'dblclick', 'tap']],
    [page.mouse, ['click', 'dblclick', 'up']],
    [page.touchscreen, ['tap']],
  ];
  for (const [device, names] of ways)
    for (const name of names) {
      const act = device[name].bind(device);
      device[name] = async (...given) => {
        await act(...given);
        if (page.url().includes('/play/')) await page.locator('[data-pressed]').waitFor({ state: 'detached' });
      };
    }
}

/**
 * Waits until every request has ended, and half a second has brought no other. Playwright's own "networkidle" at times
 * never comes, on a page that asks for a script just after such a lull.
 */
export async function untilLoaded(page: Page) {
  const made = requests.get(page);
  for (let before = -1; made.size > before || [...made.values()].includes('open');) {
    before = made.size;
    await page.waitForTimeout(500);
  }
}

/**
 * Call it inside a `describe`. It serves the built site, with rooms in memory, and gives a way to open its pages. A test fails if one of them
 * logs an error or asks for anything from outside, which is blocked.
 */
export function useSite(settings: Partial<ServeOptions> = {}, { offeredOrders = false } = {}) {
  let browser: Browser;
  let server: Served;
  const problems: string[] = [];
  const forgiven: RegExp[] = [];
  const start = (port: number) => serve({ port, dist: DIST, limits: NO_LIMITS, rooms: { botPauseMs: 0 }, ...settings });

  beforeAll(async () => {
    server = await start(0);
    browser = await chromium.launch({ executablePath, args: [...CHROMIUM_FLAGS, ONLY_LOOPBACK] });
  }, 120_000);

  afterEach(async () => {
    const found = problems.splice(0).filter((problem) => !forgiven.some((pattern) => pattern.test(problem)));
    forgiven.length = 0;
    // A route that is still reading its response would throw once its context has gone.
    const pages = browser.contexts().flatMap((context) => context.pages());
    await Promise.all(pages.map((page) => page.unrouteAll({ behavior: 'ignoreErrors' })));
    await Promise.all(browser.contexts().map((context) => context.close()));
    problems.length = 0;
    expect(found).toEqual([]);
  }, 60_000);

  afterAll(async () => {
    await browser?.close();
    await server?.close();
  }, 60_000);

  /** `prepare` runs before the page loads, to listen to its requests or to answer them. */
  async function open(path: string, options: BrowserContextOptions = {}, prepare?: (page: Page) => unknown) {
    const context = await browser.newContext({
      baseURL: server.url,
      viewport: { width: 1366, height: 900 },
      ...options,
    });
    context.on('request', (request) => {
      const { origin, protocol } = new URL(request.url());
      if (protocol.startsWith('http') && origin !== server.url) problems.push(`Outside request: ${request.url()}`);
    });
    context.on('page', awaitRedraws);
    if (!offeredOrders) await context.addInitScript(declineOrders, JSON.stringify(NO_ORDERS));
    const page = await context.newPage();
    page.on('pageerror', (error) => problems.push(`Uncaught: ${error.message}`));
    page.on('console', (message) => {
      if (message.type() === 'error') problems.push(`Console: ${message.text()} (${message.location().url})`);
    });
    watchRequests(page);
    await prepare?.(page);
    await page.goto(path);
    return page;
  }

  /** Stops the server and starts another at the same address. The rooms outlive it if `settings.database` is a file. */
  async function restart(meanwhile?: () => unknown) {
    await server.close();
    await meanwhile?.();
    server = await start(Number(new URL(server.url).port));
  }

  /** Forgives the problems that a test has caused on purpose, such as the console's note of a refused request. */
  function forgive(pattern: RegExp) {
    forgiven.push(pattern);
  }

  return { open, restart, forgive, url: () => server.url };
}

/** Axe's time grows with the page, and a long list repeats one kind of row. */
const LATE_ROWS = 'main :is(li, tr, section, article):nth-of-type(n + 13)';

/** Axe's serious and critical findings, one line for each element. */
export async function seriousFindings(page: Page, within?: string) {
  // The legacy mode runs in the page itself, where the default opens a second page. Only frames need that.
  // The rule of regions is slow, and never serious.
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], rules: { region: { enabled: false } } })
    .exclude(LATE_ROWS);
  const { violations } = await (within ? axe.include(within) : axe).analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target.join(' ')}: ${node.failureSummary}`));
}

/** By how many pixels the page is wider than its window. */
export function sidewaysScroll(page: Page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}
