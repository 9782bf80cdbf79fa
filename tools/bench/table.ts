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
  /** To the first paint, which may show no more than the pressed control. */
  kinds: Timings[];
  all: Timings;
  /** To the paint of the table as the click has left it. */
  redrawn: Timings;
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
    // While only bots are awaited, as after a pass by standing order, a control may go before it is clicked.
    (all) =>
      document.querySelector('.dt-awaited[data-mine], [data-outcome]')
        ? all.findIndex((one) => document.querySelector(`[data-play] ${one}`)?.checkVisibility()) + 1
        : 0,
    selectors,
    { polling: 100 },
  );
  return CLICKS[(await found.jsonValue()) - 1];
}

interface ClickTimes {
  painted: number;
  redrawn: number;
}

/**
 * From the input to the next paint, by the browser's Event Timing, which rounds to 8 ms. Where that paint shows only a
 * pressed control, a dot is put into the frame that redraws the table, and Element Timing says when that was shown.
 */
async function timeClick(page: Page, selector: string): Promise<ClickTimes> {
  const timing = await page.evaluateHandle((durationThreshold) => {
    const seen = { durations: [] as number[], began: NaN, shown: 0 };
    addEventListener('pointerdown', ({ timeStamp }) => (seen.began = timeStamp), { capture: true, once: true });
    const dot = document.createElement('div');
    dot.textContent = '.';
    dot.style.cssText = 'position: fixed; bottom: 0; z-index: 99';
    dot.setAttribute('elementtiming', 'redrawn');
    const presses = new MutationObserver(() => document.querySelector('[data-pressed]') ?? document.body.append(dot));
    presses.observe(document.body, { subtree: true, attributeFilter: ['data-pressed'] });
    const paints = new PerformanceObserver((list) => {
      for (const { name, entryType, duration, startTime } of list.getEntries())
        if (entryType === 'element') seen.shown = startTime;
        else if (['pointerdown', 'pointerup', 'click'].includes(name)) seen.durations.push(duration);
    });
    paints.observe({ type: 'event', durationThreshold } as PerformanceObserverInit);
    paints.observe({ type: 'element' });
    return { seen, dot, observers: [presses, paints] };
  }, QUICKEST_MS);
  await page.locator(`[data-play] ${selector}`).first().click();
  await page.waitForFunction(
    ({ seen, dot }) => !document.querySelector('[data-pressed]') && (!dot.isConnected || seen.shown > 0),
    timing,
    { polling: 100 },
  );
  const { durations, began, shown } = await timing.evaluate(async ({ seen, dot, observers }) => {
    // An event is reported only after its frame has been shown.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve, 200));
    for (const observer of observers) observer.disconnect();
    dot.remove();
    return seen;
  });
  const painted = Math.max(QUICKEST_MS, ...durations);
  return { painted, redrawn: Math.max(painted, Math.round(shown - began)) };
}

async function play(page: Page, clicks: number): Promise<({ kind: string } & ClickTimes)[]> {
  await page.locator('[data-control=seed]').fill('bench');
  await page.locator('[data-control=start]').click();
  await page.locator('[data-control=pace]').selectOption('brisk');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const timed = [];
  while (timed.length < clicks) {
    const next = await nextClick(page);
    if (!next) break;
    timed.push({ kind: next[0], ...(await timeClick(page, next[1])) });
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
    const timesOf = (kind?: string): number[] =>
      timed.flatMap((one) => (!kind || one.kind === kind ? one.painted : []));
    const kinds = [...new Set(timed.map(({ kind }) => kind))].map((kind) => timingsOf(kind, timesOf(kind)));
    const all = timingsOf('All', timesOf());
    const redrawn = timingsOf(
      'All, to the next position',
      timed.map((one) => one.redrawn),
    );
    return { browser: `Chromium ${browser.version()}`, kinds, all, redrawn, met: all.p95 <= LIMIT_MS };
  } finally {
    await browser.close();
    await server.close();
  }
}

export function formatTableBench({ browser, kinds, all, redrawn, met }: TableBench): string {
  const rows = [...kinds, all, redrawn].map(({ kind, clicks, median, p95, slowest }) =>
    [kind, clicks, median, p95, slowest].map(String),
  );
  return [
    formatTable([['Click to paint, ms', 'Clicks', 'Median', '95th percentile', 'Slowest'], ...rows]),
    `${browser}, CPU slowed ${SLOWDOWN} times. 95% first painted within ${LIMIT_MS} ms: ${met ? 'met' : 'missed'}.`,
  ].join('\n');
}
