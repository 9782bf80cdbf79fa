import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { NO_BROWSER, PHONE, seriousFindings, sidewaysScroll, useSite } from './harness.ts';

const BIN = fileURLToPath(new URL('../../tools/bin.js', import.meta.url));
const TITLE = '<img src=x onerror=alert(1)> The aggressor wins a tie';

function controls(page) {
  const at = (selector) => page.locator(`[data-sandbox] ${selector}`);
  // A piece's control is beside the map or on a seat's card first, and again in its pack's fold.
  const control = (name) => at(`[data-control="${name}"]`).first();
  return {
    at,
    control,
    press: (name) => control(name).click(),
    set: (name, value) => control(name).selectOption(value),
    tab: (name) => at(`[data-tab=${name}]`).click(),
    async paint(tool, place, clickCount = 1) {
      await at(`[data-tool=${tool}]`).click();
      await at(`[data-place="${place}"]`).click({ clickCount });
    },
    async expectSound() {
      expect(await seriousFindings(page, '[data-sandbox]')).toEqual([]);
      expect(await sidewaysScroll(page)).toBe(0);
    },
  };
}

describe.skipIf(NO_BROWSER)('the sandbox', { timeout: 180_000 }, () => {
  const { open } = useSite();

  test('the controls that packs declare stage their pieces', async () => {
    const { at, control, press, set, paint, expectSound } = controls(await open('/sandbox/', PHONE));
    const position = async () => parse(await control('text').inputValue());
    const modules = ['leader-skills', 'nexus-cards', 'tech-tokens', 'discoveries'];
    for (const name of ['seat:richese', 'seat:ecaz', ...modules.map((id) => `module:${id}`)]) await press(name);
    for (const [title, name, value] of [
      ['No-Fields', 'richese.stand-in', 'arrakeen'],
      ['No-Fields', 'richese.packs.no-field', '3'],
      ['Leader Skills', 'packs.skills.mentat.leader', 'duncan-idaho'],
      ['Nexus cards', 'harkonnen.packs.nexus-card', 'guild'],
      ['Tech Tokens', 'packs.tech-tokens.heighliners', 'ecaz'],
      ['Discoveries', 'packs.discoveries.gara-kulon', 'shrine'],
    ]) {
      await press(`go:${title}`);
      await at(`[data-section="${title}"] [data-control="${name}"]`).selectOption(value);
    }
    await set('packs.ambassadors.placed.arrakeen', 'guild');
    for (const name of ['more:atreides', 'atreides.reserves']) await press(name);
    await control('atreides.reserves.normal').fill('0');
    expect(await at('[data-staging-error]').count()).toBe(0);
    const kept = {
      skills: { mentat: { seat: 'atreides', leader: 'duncan-idaho' } },
      'tech-tokens': { heighliners: 'ecaz' },
      discoveries: { 'gara-kulon': 'shrine' },
    };
    expect(await position()).toMatchObject({
      packs: { ...kept, ambassadors: { placed: { arrakeen: 'guild' } } },
      atreides: { reserves: 0 },
      harkonnen: { packs: { 'nexus-card': 'guild' } },
      richese: { forces: { arrakeen: { elite: 1 } }, packs: { 'no-field': 3 } },
    });
    await expectSound();

    await paint('erase', 'arrakeen');
    const { packs, richese } = await position();
    expect([packs, richese]).toEqual([kept, undefined]);
  });

  test.each([
    ['a desktop, by night', { colorScheme: 'dark' }],
    ['a phone, by day', { ...PHONE, hasTouch: true, colorScheme: 'light' }],
  ])('on %s, a battle is staged, played, shared and downloaded, and the file passes', async (_name, screen) => {
    const page = await open('/sandbox/', screen);
    const { at, control, press, set, tab, paint, expectSound } = controls(page);
    for (const seat of ['atreides', 'harkonnen', 'emperor', 'guild']) await press(`seat:${seat}`);
    await set('phase', 'battle');
    await paint('emperor', 'carthag', 4);
    await paint('guild', 'carthag');
    await control('guild.forces.carthag.normal').fill('21');
    expect(await at('[data-staging-error]').innerText()).toMatch('guild has only 20');
    await control('guild.forces.carthag.normal').fill('3');
    await paint('spice', 'red-chasm', 2);
    await paint('storm', 'tueks-sietch');
    await set('guild.hand', 'baliset');
    expect(await at('[data-staging-error]').count()).toBe(0);
    await expectSound();

    await tab('play');
    for (const leader of ['caid', 'master-bewt']) {
      await at(`[data-field=leader][data-value=${leader}]`).click();
      await at('input[data-field=dial]').fill('1');
      await at('[data-send=plan]').click();
    }
    await at('[data-action=pass]').waitFor();
    await at('.dt-log [data-claim="battle.tie"]').waitFor();
    const log = await at('.dt-log').textContent();
    await expectSound();

    await tab('keep');
    expect(await at('[data-download]').innerText()).toBe('It still needs a title, an expectation and a claim.');
    await control('title').fill(TITLE);
    for (const name of ['expect:emperor.forces.carthag', 'expect:guild.tanks', 'claim:battle.tie']) await press(name);
    await expectSound();
    const [download] = await Promise.all([page.waitForEvent('download'), press('download')]);
    const folder = mkdtempSync(join(tmpdir(), 'sandbox-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, download.suggestedFilename());
    await download.saveAs(file);

    const fixture = parse(readFileSync(file, 'utf8'));
    expect(fixture).toMatchObject({ title: TITLE, claims: ['battle.tie'], modes: ['basic'], recorded: true });
    expect(fixture.position).toEqual({
      seats: ['emperor', 'guild'],
      phase: 'battle',
      storm: 5,
      spice: { 'red-chasm': 2 },
      emperor: { forces: { carthag: 4 } },
      guild: { forces: { carthag: 3 }, hand: ['baliset'] },
    });
    expect(fixture.steps).toHaveLength(2);
    expect(fixture.steps[1].expect).toEqual({ emperor: { forces: { carthag: 3 } }, guild: { tanks: 3 } });
    const run = spawnSync(process.execPath, [BIN, 'run', file], { encoding: 'utf8' });
    expect(run.stdout).toMatch('1 fixture passed, 0 failed.');
    expect(run.status).toBe(0);

    const link = await at('[data-link=ready]').inputValue();
    expect(page.url()).toBe(link);
    const other = controls(await open(link, screen));
    // The log's links to the rules arrive after the table does.
    await expect.poll(() => other.at('.dt-log').textContent(), { timeout: 30_000 }).toBe(log);
    expect(await other.at('.dt-title').innerText()).toBe(TITLE);
    expect(await other.at('img').count()).toBe(0);
    await other.press('undo');
    expect(await other.at('[data-moves]').innerText()).toBe('1 move made');
  });

  test('pack pieces and rulings are staged, and reach the table', async () => {
    const { at, control, press, set, tab, paint, expectSound } = controls(await open('/sandbox/', PHONE));
    for (const name of [
      'seat:ecaz',
      'seat:moritani',
      'module:homeworlds',
      'fold:Decks',
      'fold:Duke Vidal',
      'fold:Rulings',
      'as-text',
    ])
      await press(name);
    await set('mode', 'advanced');
    await paint('look', 'carthag');
    await set('packs.ambassadors.placed.carthag', 'emperor');
    await set('moritani.packs.terror.carthag', 'robbery');
    await set('packs.duke.holder', 'moritani');
    await set('ecaz.ally', 'atreides');
    await set('spice-deck', 'shai-hulud');
    await at('[data-control^="rulings."]').first().selectOption({ index: 1 });
    expect(parse(await control('text').inputValue())).toMatchObject({
      packs: { ambassadors: { placed: { carthag: 'emperor' } }, duke: { holder: 'moritani' } },
      moritani: { packs: { terror: { carthag: ['robbery'] } } },
      ecaz: { ally: 'atreides' },
      'spice-deck': ['shai-hulud'],
      rulings: {},
    });
    await expectSound();
    await tab('play');
    expect(await at('[data-seat-card=moritani]').textContent()).toMatch('Duke');
  });

  test('an embedded position opens in it, and a damaged link leaves it as it was', async () => {
    const page = await open('/audits/battle/');
    const embedded = page.locator('[data-fixture="battle/a-whole-battle"]');
    await embedded.scrollIntoViewIfNeeded();
    await embedded.locator('[data-control=full-table]').click();
    await embedded.locator('[data-control=sandbox]').click();
    const { at, control } = controls(page);
    const hand = at('[data-remove="emperor.hand:crysknife"]');
    await hand.waitFor();
    expect(await control('phase').inputValue()).toBe('battle');

    await page.goto(`${page.url()}#v1.eJyrVg`);
    expect(await at('[data-link-refusal]').innerText()).toMatch('This link cannot be opened. It is damaged');
    expect(await hand.count()).toBe(1);
  });
});
