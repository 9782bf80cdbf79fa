import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { findChromium } from '../chromium.ts';
import { PACKAGE_ROOT } from '../files.ts';
import { formatTable } from '../terminal.ts';

const SLOWDOWN = 4;
const LIMIT_MS = 100;
/** The browser reports no quicker event, so a click that it leaves out counts as this long. */
const QUICKEST_MS = 16;
const BUILT_SITE = join(PACKAGE_ROOT, 'site/dist');

/** The player clicks the first of these that is on show: it ships to Arrakeen, fills in what it must, and else passes. */
const CLICKS: [kind: string, selector: string][] = [
  ['Open a form', '[data-action=ship][aria-expanded=false]'],
  ['Pick on the map', ':has([data-send=ship]:disabled) .dt-target[data-place^=arrakeen][data-legal=true]'],
  ['Send a form', '[data-send=ship]:enabled'],
  ['Pass', '[data-action=pass]'],
  ['Send a form', '[data-send]:enabled'],
  ['Choose a value', '[data-row]:not(:has(:checked)) label:has([type=radio]:enabled)'],
  ['Other action', '[data-action]:not([aria-expanded=true]):not(.dt-any-time *)'],
];

interface Timings {
  kind: string;
  clicks: number;
  median: number;
  p95: number;
  slowest: number;
}

export interface TableBench {
  browser: string;
  kinds: Timings[];
  all: Timings;
  met: boolean;
}

function timingsOf(kind: string, times: readonly number[]): Timings {
  const sorted = [...times].sort((a, b) => a - b);
  const percentile = (percent: number): number => sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? NaN;
  return { kind, clicks: sorted.length, median: percentile(50), p95: percentile(95), slowest: percentile(100) };
}

/** Waits until the player is asked, and names what to click. Undefined once the game is over. */
async function nextClick(page: Page): Promise<(typeof CLICKS)[number] | undefined> {
  const selectors = [...CLICKS.map(([, selector]) => selector), '[data-outcome]'];
  const found = await page.waitForFunction(
    (all) => all.findIndex((one) => document.querySelector(`[data-play] ${one}`)?.checkVisibility()) + 1,
    selectors,
    { polling: 100 },
  );
  return CLICKS[(await found.jsonValue()) - 1];
}

/** From the input to the next paint, by the browser's Event Timing, which rounds to 8 ms. */
async function timeClick(page: Page, selector: string): Promise<number> {
  const timing = await page.evaluateHandle((durationThreshold) => {
    const durations: number[] = [];
    const observer = new PerformanceObserver((list) => {
      for (const { name, duration } of list.getEntries())
        if (['pointerdown', 'pointerup', 'click'].includes(name)) durations.push(duration);
    });
    observer.observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
    return { durations, observer };
  }, QUICKEST_MS);
  await page.locator(`[data-play] ${selector}`).first().click();
  const durations = await timing.evaluate(async ({ durations, observer }) => {
    // An event is reported only after its frame has been shown.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve, 200));
    observer.disconnect();
    return durations;
  });
  return Math.max(QUICKEST_MS, ...durations);
}

async function play(page: Page, clicks: number): Promise<{ kind: string; ms: number }[]> {
  await page.locator('[data-control=seed]').fill('bench');
  await page.locator('[data-control=start]').click();
  await page.locator('[data-control=pace]').selectOption('brisk');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const timed = [];
  while (timed.length < clicks) {
    const next = await nextClick(page);
    if (!next) break;
    timed.push({ kind: next[0], ms: await timeClick(page, next[1]) });
  }
  return timed;
}

/** Plays the built site's default game, one person against five bots, by real clicks in a slowed Chromium. */
export async function benchTable(
  clicks = 40,
  dist = process.env.DUNE_AUDIT_OUT_DIR ?? BUILT_SITE,
): Promise<TableBench> {
  if (!existsSync(join(dist, 'play', 'index.html'))) throw new Error(`${dist} holds no site. Run "npm run build".`);
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium was not found. Run "npm run browser".');
  const [{ chromium }, { serve }] = await Promise.all([import('playwright-core'), import('../server/index.ts')]);
  const browser = await chromium.launch({ executablePath });
  const server = await serve({ port: 0, dist });
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 900 } });
    await page.goto(`${server.url}/play/`);
    const timed = await play(page, clicks);
    const timesOf = (kind?: string): number[] => timed.flatMap((one) => (!kind || one.kind === kind ? one.ms : []));
    const kinds = [...new Set(timed.map(({ kind }) => kind))].map((kind) => timingsOf(kind, timesOf(kind)));
    const all = timingsOf('All', timesOf());
    return { browser: `Chromium ${browser.version()}`, kinds, all, met: all.p95 <= LIMIT_MS };
  } finally {
    await browser.close();
    await server.close();
  }
}

export function formatTableBench({ browser, kinds, all, met }: TableBench): string {
  const rows = [...kinds, all].map(({ kind, clicks, median, p95, slowest }) =>
    [kind, clicks, median, p95, slowest].map(String),
  );
  return [
    formatTable([['Click to paint, ms', 'Clicks', 'Median', '95th percentile', 'Slowest'], ...rows]),
    `${browser}, CPU slowed ${SLOWDOWN} times. 95% within ${LIMIT_MS} ms: ${met ? 'met' : 'missed'}.`,
  ].join('\n');
}
