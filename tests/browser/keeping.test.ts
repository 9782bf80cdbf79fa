import { randomBytes } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { engine } from '../../engine/index.ts';
import { NO_BROWSER, useSite } from './harness.ts';
import { enterAction } from './player.ts';
import { eventually } from './room-players.ts';
import { seated } from './seated.ts';

const TABLE = { seats: ['emperor', 'harkonnen', 'guild'], turn: 3 };
const PEOPLE = ['emperor', 'harkonnen'];
const BATTLE = {
  ...TABLE,
  phase: 'battle',
  emperor: { forces: { carthag: 5 }, hand: ['truthtrance'] },
  harkonnen: { forces: { carthag: 5 }, hand: ['baliset'] },
};

describe.skipIf(NO_BROWSER)('what a person has made is kept, and kept secret', { timeout: 120_000 }, () => {
  const { open } = useSite();

  test('an unsealed plan outlasts the seat’s own Truthtrance, the curtain and a reload, for its own seat only', async () => {
    const { page, at, control, moves, stored } = await seated(open, BATTLE, PEOPLE);
    await at('[data-take=emperor]').click();
    await at('label:has([data-value=bashar])').click();
    await at('input[data-field=dial]').fill('3');
    const answers = { target: 'guild', topic: 'holds', value: 'shield' };
    await enterAction(page, engine.view((await stored()).state, 'emperor'), { type: 'truthtrance', answers });
    await eventually(() => moves('guild')).toBe(1);
    await page.reload();
    await at('[data-take=harkonnen]').click();
    expect(await at('input[data-field=dial]').inputValue()).toBe('0');
    await control('hide').click();
    await at('[data-take=emperor]').click();
    expect(await at('[data-field=leader]:checked').getAttribute('data-value')).toBe('bashar');
    expect(await at('input[data-field=dial]').inputValue()).toBe('3');

    await control('leave').click();
    await control('delete').click();
    await control('delete').click();
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('staged')))).toEqual([]);
  });

  test('a pause outlasts a reload, and a bribe outlasts a standing order’s pass', async () => {
    const { page, at, control, moves } = await seated(
      open,
      { ...TABLE, phase: 'revival', rulings: { bribes: 'allowed' }, emperor: { tanks: 5 } },
      ['emperor'],
    );
    await control('pause').click();
    await page.reload();
    expect(await control('pause').innerText()).toBe('Resume');
    await at('.dt-any-time > summary').click();
    await at('[data-action=bribe]').click();
    await at('[data-form=bribe] label:has([data-value=guild])').click();
    await at('[data-form=bribe] input[data-field=spice]').fill('4');
    await at('[data-order=phase]').click();
    expect(await moves('emperor')).toBeGreaterThan(0);
    expect(await at('[data-form=bribe] input[data-field=spice]:visible').inputValue()).toBe('4');
  });

  test('the curtain passes no turn, and says what any other pass gives up', async () => {
    const turn = await seated(open, { ...TABLE, phase: 'shipment' }, PEOPLE);
    expect(await turn.at('[data-curtain] button').allInnerTexts()).toEqual([
      expect.stringMatching(/I play.*Emperor/s),
      expect.stringMatching(/I play.*Harkonnen/s),
    ]);
    const revival = await seated(
      open,
      { ...TABLE, phase: 'revival', emperor: { tanks: 2 }, harkonnen: { tanks: 2 } },
      PEOPLE,
    );
    expect(await revival.control('everyone-passes').innerText()).toBe('We all pass: no more revivals this turn');
  });

  test('a seat handed to a bot leaves the curtain down, and a second person makes winners confirm', async () => {
    const { page, at, control, stored } = await seated(open, BATTLE, ['emperor'], { paused: true });
    await control('settings').click();
    await control('player-harkonnen').selectOption('person');
    expect((await stored()).state.ruleset.rulings['confirm-payment']).toBe('always');
    await at('[data-take=emperor]').click();
    await control('player-emperor').selectOption('easy');
    expect(await at('.dt-table').innerHTML()).not.toMatch(/baliset/i);
    await page.reload();
    expect(await at('.dt-table').innerHTML()).not.toMatch(/baliset/i);
    await at('[data-take=harkonnen]').click();
    await at('[data-held=baliset]').waitFor();
    await page.reload();
    await at('[data-held=baliset]').waitFor();
  });

  test.each([true, false])('the browser is asked to keep saved games, and answers %s', async (granted) => {
    const page = await open('/play/', {}, (fresh) =>
      fresh.addInitScript((answer) => {
        navigator.storage.persist = async () => {
          document.title = 'asked';
          return answer;
        };
      }, granted),
    );
    await page.locator('[data-control=seed]').fill('kept');
    await page.reload();
    expect(await page.locator('[data-control=seed]').inputValue()).toBe('kept');
    await page.locator('[data-control=start]').click();
    await eventually(() => page.title()).toBe('asked');
    await eventually(() => page.locator('[data-impermanent]').count()).toBe(granted ? 0 : 1);
  });

  test('the sandbox keeps its work through Set-up, and through a reload at once or past the link’s limit', async () => {
    const page = await open('/sandbox/');
    const control = (name) => page.locator(`[data-control="${name}"]`);
    await control('atreides.spice').fill('17');
    await control('phase').selectOption('setup');
    await page.reload();
    await control('phase').selectOption('battle');
    expect(await control('atreides.spice').inputValue()).toBe('17');

    await control('as-text').click();
    await control('text').fill(
      `${await control('text').inputValue()}\nseed: x${randomBytes(14_000).toString('hex')}\n`,
    );
    await page.reload();
    await control('as-text').click();
    await control('apply-text').click();
    await page.waitForURL(/\?work=/);
    await control('atreides.spice').fill('18');
    await page.reload();
    expect(await control('atreides.spice').inputValue()).toBe('18');
    expect((await control('text').inputValue()).length).toBeGreaterThan(28_000);
  });

  test('erasing a No-Field’s place in the sandbox leaves no error', async () => {
    const page = await open('/sandbox/');
    const at = (selector) => page.locator(selector);
    await at('[data-control="seat:richese"]').click();
    await at('[data-control="richese.forces.arrakeen.elite"]').fill('1');
    await at('[data-control="richese.packs.no-field"]').first().first().selectOption('0');
    expect(await at('[data-staging-error]').count()).toBe(0);
    await at('[data-tool=erase]').click();
    await at('[data-place=arrakeen]').click();
    expect(await at('[data-control="richese.packs.no-field"]').count()).toBe(0);
    expect(await at('[data-staging-error]').count()).toBe(0);
  });
});
