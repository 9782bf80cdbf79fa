import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CHROMIUM_FLAGS, findChromium } from '../../tools/chromium.ts';
import { PACKAGE_ROOT } from '../../tools/files.ts';
import { CLI } from '../../tools/scripts/children.ts';
import { servedUrl } from '../../tools/served-url.ts';
import { audit, claim, makeProject, SOURCES } from '../tools/project.ts';
import { NO_BROWSER, PHONE } from './harness.ts';

const FILES = {
  'package.json': '{ "name": "hearts", "type": "module" }',
  'audits/sources.yaml': SOURCES,
  'audits/tricks/index.mdx': audit(`${claim('trick.high')}\n<Position fixture="tricks/trade" />`),
  'audits/tricks/fixtures/trade.yaml': `title: Without an ally there is no trade
claims: [trick.high]
position: { seats: [choam, guild], phase: battle, choam: { hand: [kulon] } }
steps:
  - hold: true
    expect: { choam: { can: [sell], cannot: [trade] } }
`,
  'src/trick.js': '/** @rule trick.high */\nexport function winner(a, b) {\n  return a > b ? a : b;\n}\n',
  'test/trick.test.js': `import assert from 'node:assert';
import test from 'node:test';
import { winner } from '../src/trick.js';
test('the higher card wins @rule trick.high', () => assert.deepEqual([winner(2, 9), winner(9, 2)], [9, 9]));
`,
};
const PATIENTLY = { timeout: 400_000, interval: 500 };

test.skipIf(NO_BROWSER)('serve --root runs their tests, and follows their code', { timeout: 900_000 }, async () => {
  const { root, edit } = makeProject(FILES);
  const database = join(root, 'rooms.sqlite');
  const server = spawn(process.execPath, [CLI, 'serve', '--root', root, '--port', '0'], {
    cwd: PACKAGE_ROOT,
    env: { ...process.env, DUNE_AUDIT_DATA: database },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(async () => void (server.kill() && (await once(server, 'exit'))));
  const url = await servedUrl(server.stdout);
  const statusIs = (status: RegExp) =>
    vi.waitFor(
      async () => expect((await (await fetch(`${url}/matrix/rows.json`)).json())[0].status).toMatch(status),
      PATIENTLY,
    );
  await statusIs(/executed|proven/);
  edit('src/trick.js', 'a > b', 'a < b');
  await statusIs(/failing/);
  expect(readFileSync(join(root, '.cache/evidence.log'), 'utf8')).toContain('1 failed');
  expect(existsSync(database)).toBe(false);

  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  onTestFinished(() => browser.close());
  const page = await (await browser.newContext(PHONE)).newPage();
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('response', (response) => response.ok() || faults.push(response.url()));
  for (const path of ['', 'changes/', 'findings/', 'sources/', 'matrix/?claim=trick.high', 'audits/tricks/']) {
    await page.goto(`${url}/${path}`);
    expect(await page.title()).toContain('hearts');
    expect((await new AxeBuilder({ page }).analyze()).violations, path).toEqual([]);
  }
  await page.getByText('Reference position.', { exact: true }).scrollIntoViewIfNeeded();
  await page.goto(`${url}/position/?fixture=tricks/trade`);
  await page.locator('[data-position][data-state=ready]').waitFor();
  expect(await page.locator('a[href*="/sandbox/"]').count()).toBe(0);
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('winner');
  await page.locator('a.hit[href*="/code/src/trick.js/"]').waitFor();
  expect(faults).toEqual([]);
});
