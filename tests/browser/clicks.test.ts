import { describe, expect, test } from 'vitest';
import { readRecord } from '../../site/src/play/saves/record.ts';
import { NO_BROWSER, PHONE, useSite } from './harness.ts';
import { arrive, eventually, saveOf } from './room-players.ts';
import { centreOf, seated } from './seated.ts';

const SEATS = ['atreides', 'harkonnen', 'emperor'];
const REVIVAL = { seats: SEATS, turn: 3, phase: 'revival', atreides: { tanks: 6 } };
const SHIPMENT = { seats: ['emperor', 'harkonnen'], turn: 3, phase: 'shipment' };

describe.skipIf(NO_BROWSER)('a click answers only the prompt that it began on', { timeout: 120_000 }, () => {
  const { open } = useSite();

  test('a double click revives once, and two quick clicks on a stepper count twice', async () => {
    const { at, moves } = await seated(open, REVIVAL, ['atreides'], { paused: true });
    await at('[data-form] [data-nudge=more]').click();
    await at('[data-form] [data-nudge=less]').dblclick();
    expect(await at('[data-send]').innerText()).toMatch('Revive 1 force');
    await at('[data-send]').dblclick({ delay: 60 });
    expect([await moves('atreides'), await at('[data-seat-card=atreides] [data-count=tanks]').innerText()]).toEqual([
      1,
      '5',
    ]);
  });

  test('a double tap revives once, where the browser does not count taps', async () => {
    const { page, at, moves } = await seated(open, REVIVAL, ['atreides'], { screen: { ...PHONE, hasTouch: true } });
    await page.evaluate(() => Object.defineProperty(UIEvent.prototype, 'detail', { get: () => 1 }));
    const [x, y] = await centreOf(at('[data-send]'));
    const wire = await page.context().newCDPSession(page);
    // The taps carry their own times, however slowly the page draws between them.
    const start = Date.now() / 1000;
    for (const [index, type] of (['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const).entries()) {
      const touchPoints = index % 2 ? [] : [{ x, y }];
      await wire.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + index * 0.06 });
    }
    expect(await moves('atreides')).toBe(1);
  });

  test('a click is shown as pressed before the redraw, and is stored even if the page is left in it', async () => {
    const { at } = await seated(open, REVIVAL, ['atreides'], { paused: true });
    const seen = await at('[data-send]').evaluate(async (button) => {
      const tanks = () => document.querySelector('[data-seat-card=atreides] [data-count=tanks]').textContent;
      button.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
      await Promise.resolve();
      const pressed = [button.hasAttribute('data-pressed'), tanks()];
      dispatchEvent(new Event('pagehide'));
      return [pressed, [button.hasAttribute('data-pressed'), tanks()], localStorage['dune-audit:game:staged']];
    });
    expect(seen.slice(0, 2)).toEqual([
      [true, '6'],
      [false, '4'],
    ]);
    expect(Object.values(readRecord(seen[2]).record.state.table.players.atreides.tanks)).toContain(4);
  });

  test('a held Enter key revives once', async () => {
    const { page, at, moves } = await seated(open, REVIVAL, ['atreides']);
    await at('[data-send]').focus();
    for (let beat = 0; beat < 4; beat++) await page.keyboard.down('Enter');
    expect(await moves('atreides')).toBe(1);
  });

  test('a press that began before the prompt changed does nothing', async () => {
    const { page, at, moves } = await seated(open, REVIVAL, ['atreides']);
    await page.mouse.move(...(await centreOf(at('[data-action=pass]'))));
    await page.mouse.down();
    await at('[data-form]').evaluate((form: HTMLFormElement) => form.requestSubmit());
    await at('[data-action=pass]').hover();
    await page.mouse.up();
    expect(await moves('atreides')).toBe(1);
  });

  test('a double click lifts the curtain, and no more', async () => {
    const { page, at, moves } = await seated(open, SHIPMENT, SHIPMENT.seats);
    await page.mouse.click(...(await centreOf(at('[data-take=emperor]'))));
    // Wherever the layout has put "End turn", the second click lands on it.
    await page.mouse.move(...(await centreOf(at('[data-action=pass]'))));
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(await moves('emperor')).toBe(0);
    await at('[data-action=pass]').dblclick({ delay: 60 });
    await at('[data-curtain=harkonnen]').waitFor();
    expect([await moves('emperor'), await moves('harkonnen')]).toEqual([1, 0]);
  });

  test('in a position, a double click ends one turn', async () => {
    const page = await open('/sandbox/');
    await page.locator('[data-tab=play]').click();
    await page.locator('[data-action=pass]').dblclick({ delay: 60 });
    expect(await page.locator('[data-moves]').innerText()).toBe('1 move made');
  });

  test('in a room, a double click accepts one deal and removes one person, and a plan outlasts a reload', async () => {
    const forces = { forces: { carthag: 5 } };
    const save = saveOf({
      seats: ['emperor', 'harkonnen'],
      turn: 3,
      phase: 'battle',
      emperor: forces,
      harkonnen: forces,
    });
    const ann = await arrive(open, '/room/');
    const { code } = await (
      await ann.page.request.post('/api/rooms', { data: { name: 'Ann', save, seat: 'emperor' } })
    ).json();
    const address = `/room/?code=${code}`;
    await ann.page.goto(address);
    const bo = await arrive(open, address);
    await bo.at('[data-control=name]').fill('Bo');
    await bo.at('[data-chair=harkonnen] [data-command=sit]').click();
    for (const person of [bo, ann]) await person.at('[data-command=ready]').click();
    await bo.turnTo('deals');
    for (const terms of ['Peace.', 'War.']) {
      await bo.at('[data-form=deal] textarea').fill(terms);
      await bo.at('[data-form=deal] button').click();
      await eventually(() => bo.at('[data-form=deal] textarea').inputValue()).toBe('');
    }
    for (const name of ['Cy', 'Di']) {
      const guest = await open('/favicon.svg');
      await guest.request.post(`/api/rooms/${code}/join`, { data: { name }, failOnStatusCode: true });
    }

    for (const [tab, command] of [
      ['deals', 'accept'],
      ['players', 'remove'],
    ]) {
      await ann.turnTo(tab);
      const buttons = ann.at(`[data-command=${command}]`);
      await eventually(() => buttons.count()).toBe(2);
      await buttons.first().click();
      await eventually(() => buttons.count()).toBe(1);
      await buttons.hover();
      await ann.page.mouse.down({ clickCount: 2 });
      await ann.page.mouse.up({ clickCount: 2 });
    }
    await ann.choose({ leader: 'bashar', dial: 3 });
    await ann.page.reload();
    await ann.answer('[data-send=plan]');
    expect(ann.posted.at(-1).action.answers).toMatchObject({ leader: 'bashar', dial: 3 });
    expect([ann.known.room.members.length, await ann.at('[data-deal=proposed]').count()]).toEqual([3, 1]);
  });
});
