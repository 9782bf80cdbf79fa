import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { writeRecord } from '../../site/src/play/saves/record.ts';
import { PLAY_EVERY_SEAT } from '../../site/src/table/session/preferences.ts';
import { scripted } from '../play/histories.ts';
import { NO_BROWSER, PHONE, seriousFindings, sidewaysScroll, useSite } from './harness.ts';
import { saveOf } from './room-players.ts';

const BIN = fileURLToPath(new URL('../../tools/bin.js', import.meta.url));

const POSITION = {
  seats: ['emperor', 'guild'],
  phase: 'shipment',
  rulings: { 'battle-under-storm': 'battle' },
  emperor: { forces: { 'cielago-east:4': 4 }, hand: ['crysknife', 'lasgun'] },
  guild: { forces: { 'cielago-east:4': 4 }, hand: ['baliset'] },
};

const control = (page, name) => page.locator(`[data-control="${name}"]`);

describe.skipIf(NO_BROWSER)('from a game to a case', { timeout: 240_000 }, () => {
  const { open } = useSite();

  test('a battle against a bot becomes a fixture that passes, and a position under another reading', async () => {
    const game = scripted(POSITION, [['emperor', 'plan', { leader: 'caid', weapon: 'crysknife', dial: 2 }]]);
    const preferences = { ...PLAY_EVERY_SEAT, bots: { emperor: 'easy' }, pace: 'instant' };
    const text = writeRecord({ ...game, chronicle: [], preferences, seated: true });
    const page = await open('/play/?game=kept', PHONE, (fresh) =>
      fresh.addInitScript((stored) => (localStorage['dune-audit:game:kept'] ??= stored), text),
    );
    await page.locator('[data-field=leader][data-value=master-bewt]').click();
    await page.locator('input[data-field=dial]').fill('1');
    await page.locator('[data-send=plan]').click();
    await page.reload();

    await control(page, 'look-back').click();
    await control(page, 'past-turn').selectOption('3');
    await page.getByText('The history starts here').waitFor();
    expect(await control(page, 'eyes').count()).toBe(0);
    await control(page, 'past-phase').selectOption('Battle');
    while (!(await page.locator('[data-happened]').textContent()).includes('Crysknife'))
      await control(page, 'later').click();
    await control(page, 'make-case').click();
    expect(await page.locator('[data-case=made] [data-notes]').innerText()).toMatch(/Stand-ins: .* of Emperor/);
    expect(await seriousFindings(page, '.dt-review')).toEqual([]);
    expect(await sidewaysScroll(page)).toBe(0);

    const [download] = await Promise.all([page.waitForEvent('download'), control(page, 'download-case').click()]);
    const folder = mkdtempSync(join(tmpdir(), 'case-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, download.suggestedFilename());
    await download.saveAs(file);
    const { position, steps } = parse(readFileSync(file, 'utf8'));
    expect(position).toMatchObject({ phase: 'battle', emperor: { hand: ['crysknife'] }, guild: { hand: ['baliset'] } });
    expect(steps[1].guild.plan).toMatchObject({ leader: 'master-bewt', dial: 1 });
    const run = spawnSync(process.execPath, [BIN, 'run', file], { encoding: 'utf8' });
    expect(run.stdout).toMatch('1 fixture passed, 0 failed.');

    const link = await control(page, 'to-sandbox').getAttribute('href');
    await control(page, 'back').click();
    await control(page, 'look-back').waitFor();
    await page.goto(link);
    await page.locator('.dt-log').getByText('Crysknife').first().waitFor({ state: 'attached' });
    await control(page, 'other-readings').click();
    await page.locator('[data-reading="battle-under-storm:no-battle"]').click();
    expect(await page.locator('[data-stopped]').innerText()).toMatch('cannot be made here');
  });

  test('a room shows a seat its own past, and all hands once the game is over', async () => {
    const page = await open('/room/');
    const save = saveOf({ ...POSITION, turn: 10, emperor: { hand: ['lasgun'] }, guild: { hand: ['baliset'] } });
    const post = async (path, data) => (await page.request.post(`/api/rooms${path}`, { data })).json();
    const { code } = await post('', { name: 'Ann', save, seat: 'guild', bots: { emperor: 'easy' } });
    await post(`/${code}/seats`, { request: 'ready', type: 'ready', ready: true });
    await page.goto(`/room/?code=${code}`);
    const hands = async () => {
      await control(page, 'look-back').click();
      await page.locator('[data-review=ready]').waitFor();
      const text = await page.locator('.dt-table').textContent();
      await control(page, 'back').click();
      return ['Baliset', 'Lasgun'].filter((card) => text.includes(card));
    };
    expect(await hands()).toEqual(['Baliset']);
    await page.locator('[data-action=pass]').click();
    await page.locator('[data-room=over]').waitFor();
    expect(await hands()).toEqual(['Baliset', 'Lasgun']);
  });
});
