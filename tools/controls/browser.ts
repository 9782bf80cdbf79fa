import { availableParallelism } from 'node:os';
import type { Plugin } from 'esbuild';
import { chromium, type Browser, type Page } from 'playwright-core';
import type { Fixture } from '../../engine/staging/index.ts';
import { bundle } from '../bundle.ts';
import { CHROMIUM_FLAGS } from '../chromium.ts';
import type { Judgement } from '../report/types.ts';

const MOST_PAGES = 4;

/** What the site's driver puts on the page's global object. */
export interface Driver {
  enterFixture(json: string): Judgement[];
}

interface Bundle {
  script: string;
  style: string;
}

async function bundleTable(plugins: Plugin[]): Promise<Bundle> {
  const { outputFiles } = await bundle({
    entryPoints: ['site/src/controls/driver.ts'],
    platform: 'browser',
    format: 'iife',
    target: 'esnext',
    outdir: 'unwritten',
    tsconfigRaw: { compilerOptions: { jsx: 'react-jsx', jsxImportSource: 'preact', alwaysStrict: true } },
    define: { 'import.meta.env.BASE_URL': '"/"' },
    plugins,
  });
  const text = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? '';
  return { script: text('.js'), style: text('.css') };
}

async function openPage(browser: Browser, { script, style }: Bundle): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1024, height: 900 }, offline: true });
  await page.setContent('<!doctype html><title>Player controls</title><body></body>');
  await page.addStyleTag({ content: style });
  await page.addScriptTag({ content: script });
  return page;
}

export interface Entering<Job> {
  executablePath: string;
  /** Called as each fixture is done, with a judgement for each of its runs. */
  onEntered(job: Job, judgements: Judgement[]): void;
  /** Changes the table as it is bundled, to plant a fault. */
  plugins?: Plugin[];
}

/** Enters fixtures through the table in one Chromium, with a page for each core. */
export async function enterFixtures<Job extends { fixture: Fixture }>(
  jobs: readonly Job[],
  { executablePath, onEntered, plugins = [] }: Entering<Job>,
): Promise<void> {
  const table = await bundleTable(plugins);
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  const waiting = [...jobs];
  const work = async (): Promise<void> => {
    const page = await openPage(browser, table);
    for (let job = waiting.shift(); job; job = waiting.shift()) {
      const json = JSON.stringify(job.fixture);
      onEntered(job, await page.evaluate((text) => (globalThis as unknown as Driver).enterFixture(text), json));
    }
  };
  try {
    await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_PAGES, jobs.length) }, work));
  } finally {
    await browser.close();
  }
}
