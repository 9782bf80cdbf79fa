import { describe, expect, test } from 'vitest';
import { view } from '../../engine/index.ts';
import { BATTLE } from '../table/positions.ts';
import { NO_BROWSER, seriousFindings, useSite } from './harness.ts';
import { enterAction } from './player.ts';
import { arrive, eventually, saveOf } from './room-players.ts';
import { seated } from './seated.ts';

const LAPTOP = { viewport: { width: 1280, height: 800 } };
const OWN_BATTLE = '[data-catch-up] [data-missed=own-battles]';
const WHOLE_ACCOUNT = /Crysknife killed Feyd Rautha.*Lost\s*4 forces.*Emperor won, 6 to 0/s;

/** Whether all of an element is in the window, with nothing over it. */
const inSight = (locator) =>
  locator.evaluate((element) => {
    const { left, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + 8, y)));
  });

describe.skipIf(NO_BROWSER)('what a reader has missed', { timeout: 120_000 }, () => {
  const { open, forgive } = useSite();

  test('at one screen, the loser of a battle is given its account, which outlasts a reload', async () => {
    const { page, at, control } = await seated(open, BATTLE.position, BATTLE.position.seats, { screen: LAPTOP });
    await at('[data-take=harkonnen]').click();
    await at('[data-send=plan]').click();
    await at('[data-take=emperor]').click();
    await at('[data-field=weapon][data-value=crysknife]').click();
    await at('[data-send=plan]').click();
    while (!(await at('[data-last-battle]').count()))
      await at(':is([data-take].dt-primary, [data-action=pass]) >> nth=0').click();
    if (await control('hide').count()) await control('hide').click();
    expect(await at('[data-catch-up]').count()).toBe(0);

    await page.reload();
    await at('[data-take=guild]').click();
    expect(await at('[data-missed=other-battles]').innerText()).toContain('in Carthag: Emperor won, 6 to 0');
    expect(await at(OWN_BATTLE).count()).toBe(0);
    await control('hide').click();
    await at('[data-take=harkonnen]').click();
    expect(await at(OWN_BATTLE).innerText()).toMatch(WHOLE_ACCOUNT);
    expect(await at('[data-missed]').first().getAttribute('data-missed')).toBe('own-battles');
    expect(await seriousFindings(page, '[data-play]')).toEqual([]);

    await control('hide').click();
    await at('[data-take=harkonnen]').click();
    await control('battles').click();
    expect(await at('dialog').innerText()).toMatch(WHOLE_ACCOUNT);
    expect(await at('[data-catch-up]').count()).toBe(0);
  });

  test('a cancellation and the newest line stay in sight, however tall the prompt', async () => {
    const position = { seats: ['atreides', 'guild'], phase: 'bidding', guild: { hand: ['karama'] } };
    const { page, at, control, stored } = await seated(open, position, position.seats, { screen: LAPTOP });
    await at('[data-take=guild]').click();
    await enterAction(page, view((await stored()).state, 'guild'), { type: 'karama' });
    expect(await at('[data-cancelled]').count()).toBe(0);
    await page.reload();
    await at('[data-take=atreides]').click();
    await at('.dt-prompt').evaluate((prompt) => (prompt.style.minHeight = '2000px'));
    expect(await at('[data-cancelled]').innerText()).toContain('Guild played Karama. Atreides did not see this card.');
    expect([await inSight(at('[data-cancelled]')), await inSight(at('.dt-log li').last())]).toEqual([true, true]);
    await control('noted').click();
    await page.reload();
    await at('[data-take=atreides]').click();
    await control('hide').waitFor();
    expect(await at('[data-cancelled]').count()).toBe(0);
  });

  test('in a room, it is told after a hidden tab, a lost line, a reload and a stand-in', async () => {
    const [ann, bo] = [await arrive(open, '/room/', LAPTOP), await arrive(open, '/room/', LAPTOP)];
    const post = async ({ page }, path, data) =>
      (
        await page.request.post(`/api/rooms${path}`, {
          data: { ...data, ...(path.match(/seats|actions/) && { request: crypto.randomUUID() }) },
        })
      ).json();
    const save = saveOf({ ...BATTLE.position, seats: ['emperor', 'harkonnen'], harkonnen: { forces: { carthag: 4 } } });
    const { code } = await post(ann, '', { name: 'Ann', save, seat: 'emperor' });
    await post(bo, `/${code}/join`, { name: 'Bo' });
    await post(bo, `/${code}/seats`, { type: 'sit', seat: 'harkonnen' });
    for (const person of [ann, bo]) await post(person, `/${code}/seats`, { type: 'ready', ready: true });
    for (const { page, at } of [ann, bo]) {
      await at('[data-control=code]').fill(code);
      await at('[data-control=code]').press('Enter');
      await page.locator('[data-form=plan]').waitFor();
    }
    const missed = () =>
      bo
        .at('[data-catch-up]')
        .allInnerTexts()
        .then((texts) => texts.join());
    const hide = (hidden) =>
      bo.page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);

    await hide(true);
    await ann.choose({ weapon: 'crysknife' });
    await ann.answer('[data-send=plan]');
    await bo.at('.dt-log li:has-text("Emperor sealed")').waitFor();
    await hide(false);
    await eventually(missed).toContain('Emperor sealed a plan.');
    await bo.answer('[data-send=plan]');
    await bo.answer('[data-action=pass]');
    expect(await missed()).toBe('');

    forgive(/ERR_/);
    await bo.page.evaluate(() => dispatchEvent(new Event('pagehide')));
    await ann.answer('[data-action=pass]');
    await bo.page.evaluate(() => dispatchEvent(new Event('pageshow')));
    await eventually(missed).toMatch(/Your battle.*Emperor won, 6 to 0/is);
    await bo.at('[data-control=caught-up]').click();

    const address = bo.page.url();
    await bo.page.goto('about:blank');
    await ann.answer('.dt-prompt :is([data-send], [data-action=pass]) >> nth=0');
    await bo.page.goto(address);
    await eventually(missed).toMatch(WHOLE_ACCOUNT);
    expect(await inSight(bo.at('.dt-log li').last())).toBe(true);
    await bo.at('[data-control=caught-up]').click();

    await post(bo, `/${code}/seats`, { type: 'stand-in', seat: 'harkonnen', level: 'easy' });
    const heard = await bo.at('.dt-log li').count();
    while ((await bo.at('.dt-log li').count()) === heard)
      await ann.answer('.dt-prompt :is([data-send], [data-action=pass]) >> nth=0');
    expect(await missed()).toBe('');
    await bo.at('[data-control=resume]').click();
    await eventually(missed).toContain('Since you last looked');
  });
});
