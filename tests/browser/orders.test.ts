import { describe, expect, test } from 'vitest';
import { NO_BROWSER, PHONE, seriousFindings, sidewaysScroll, useSite } from './harness.ts';
import { saveOf } from './room-players.ts';

describe.skipIf(NO_BROWSER)('the offered orders', { timeout: 120_000 }, () => {
  const { open } = useSite({}, { offeredOrders: true });

  test('are shown on the form, go into the game as they were left, and can be changed there', async () => {
    const page = await open('/play/', PHONE);
    const order = (name) => page.locator(`[data-order=${name}]`);
    await order('charity').uncheck();
    await page.locator('[data-control=bid-limit]').selectOption('4');
    expect(await sidewaysScroll(page)).toBe(0);
    expect(await seriousFindings(page, '[data-offered-orders]')).toEqual([]);
    await page.locator('[data-control=start]').click();
    await page.locator('[data-orders="4"] > summary').click();
    expect([await order('revival').isChecked(), await order('charity').isChecked()]).toEqual([true, false]);
    await page.locator('[data-control=bid-limit]').selectOption('none');
    await page.locator('[data-orders="3"]').waitFor();
  });

  test('are given from the lobby, and the table warns of a card that they would waste', async () => {
    const page = await open('/room/');
    const save = saveOf({
      seats: ['emperor', 'guild'],
      turn: 2,
      phase: 'charity',
      emperor: { spice: 0, hand: ['hajr'] },
    });
    const data = { name: 'Irulan', seat: 'emperor', save, bots: { guild: 'easy' } };
    const { code } = await (await page.request.post('/api/rooms', { data })).json();
    const told = async () => (await page.request.get(`/api/rooms/${code}`)).json();
    await page.goto(`/room/?code=${code}`);
    await page.locator('[data-offered-orders=people] [data-order=cardPauses]:checked').waitFor();
    await page.locator('[data-command=ready]').click();
    await page.locator('[data-forgoing] summary').click();
    await page.locator('[data-forgone=hajr] button').click();
    await expect.poll(async () => (await told()).orders).toMatchObject({ charity: true, askFor: ['hajr'] });
    expect((await told()).view.own.spice).toBe(2);
    expect(await page.locator('[data-forgone]').count()).toBe(0);
  });
});
