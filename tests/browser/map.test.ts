import { describe, expect, test } from 'vitest';
import { fixtureSchema } from '../../engine/staging/index.ts';
import { BATTLE } from '../table/positions.ts';
import { NO_BROWSER, PHONE, seriousFindings, sidewaysScroll, useSite } from './harness.ts';

const TOUCH = { ...PHONE, hasTouch: true };

function fixture(position) {
  const steps = [{ hold: true, expect: { phase: position.phase } }];
  return { title: 'A position', claims: ['shipment.sequence'], modes: ['advanced'], position, steps };
}

const MARCH = fixture({
  seats: ['emperor', 'harkonnen'],
  phase: 'shipment',
  storm: 3,
  spice: { 'red-chasm': 8 },
  emperor: { circle: 5, spice: 9, forces: { 'red-chasm': { normal: 3, elite: 1 }, 'the-great-flat': 2 } },
  harkonnen: { circle: 8, forces: { carthag: 4 } },
});

describe.skipIf(NO_BROWSER)('the map', { timeout: 180_000 }, () => {
  const { open } = useSite();

  async function stage(written, screen = {}) {
    const json = { id: 'test/position', fixture: fixtureSchema.parse(written), audit: '/audits/' };
    const page = await open('/position/?fixture=test/position', { reducedMotion: 'reduce', ...screen }, (fresh) =>
      fresh.route('**/fixtures/test/position.json', (route) => route.fulfill({ json })),
    );
    const at = (selector) => page.locator(`[data-position] ${selector}`);
    await at('[data-span]').waitFor();
    await at('[data-map=fit]').evaluate((button) => button.textContent === 'Whole' && button.click());
    const inView = (selector) =>
      at(selector).evaluate((element) => {
        const { top, bottom } = element.getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight + 1;
      });
    return { page, at, inView, span: async () => Number(await at('[data-span]').getAttribute('data-span')) };
  }

  test('on a phone, no token hides the name of a crowded stronghold', async () => {
    const holds = ['arrakeen', 'carthag', 'sietch-tabr', 'habbanya-sietch', 'tueks-sietch'];
    const forces = Object.fromEntries([...holds, 'tsimpo:11', 'old-gap:10'].map((place) => [place, 2]));
    const crowded = fixture({
      seats: ['guild', 'ecaz', 'moritani'],
      phase: 'shipment',
      guild: { forces },
      moritani: { forces, packs: { terror: { carthag: ['robbery'] } } },
      packs: { ambassadors: { placed: { arrakeen: 'ecaz' } } },
    });
    const { at } = await stage(crowded, TOUCH);

    const boxes = (selector) =>
      at(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const [names, tokens] = [await boxes('[data-name]'), await boxes('.dt-token')];
    // A text's box has a pixel or two of air round its letters.
    const covers = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 2;
    expect([names.length, tokens.length]).toEqual([5, 16]);
    expect(
      names.filter(
        (name) => name.height < 7 || [...names, ...tokens].some((other) => other !== name && covers(name, other)),
      ),
    ).toEqual([]);
  });

  test('zooms by Ctrl and the wheel or a double click, leaves the bare wheel to the page, and inspects a territory', async () => {
    const { page, at, span } = await stage(MARCH, { viewport: { width: 1366, height: 700 } });
    await at('[data-land=polar-sink]').hover();
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -100);
    await page.keyboard.up('Control');
    await expect.poll(span).toBeLessThan(1200);
    const [closer, top] = [await span(), await page.evaluate(() => scrollY)];
    await page.mouse.wheel(0, 40);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
    expect(await span()).toBe(closer);
    await at('[data-land=polar-sink]').dblclick();
    expect(await span()).toBeCloseTo(closer / 2, -1);
    expect(await at('[data-survey]').count()).toBe(0);

    await at('[data-map=fit]').click();
    await at('[data-map=storm]').click();
    expect(await at('[data-reach]:has([data-swept])').getAttribute('data-reach')).toBe('4 5 6 7 8 9');
    await at('[data-land=pasty-mesa]').click();
    expect(await at('[data-survey]').innerText()).toMatch(/Pasty Mesa.*rock.*Sector 5.*Sheltered/s);
    await at('[data-map=survey]').selectOption('red-chasm');
    expect(await at('[data-survey]').innerText()).toMatch(/3 forces and 1 Sardaukar\. 8 spice.*may reach here/s);
    expect(await seriousFindings(page, '.dt-map')).toEqual([]);
  });

  test('on a phone, is pinched, and a shipment and a move are made without hunting for the form', async () => {
    const { page, at, inView, span } = await stage(MARCH, TOUCH);
    await at('[data-span]').scrollIntoViewIfNeeded();
    const { x, y, width } = await at('[data-span]').boundingBox();
    const screen = await page.context().newCDPSession(page);
    const fingers = (gap) => [-gap, gap].map((side, id) => ({ id, x: x + width / 2 + side, y: y + width / 2 }));
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(30) });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(60) });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(span).toBe(600);

    await at('[data-action=ship]').click();
    await expect.poll(() => inView('[data-span]')).toBe(true);
    await at('[data-place=habbanya-sietch]').tap();
    await expect.poll(() => inView('[data-send=ship]')).toBe(true);
    expect(await at('[data-ledger]').innerText()).toMatch(/Fare 1.*Spice left 8 of 9.*after 13/s);
    await at('[data-send=ship]').click();
    expect(await at('[data-frame=mover]').innerText()).toMatch(/No shipment left.*May move/s);

    await at('[data-map=fit]').evaluate((button) => button.textContent === 'Whole' && button.click());
    await at('[data-start=red-chasm]').tap();
    await at('[data-place="pasty-mesa:6"][data-legal=true]').tap();
    expect(await at('[data-arrow]').getAttribute('data-arrow')).toBe('red-chasm pasty-mesa:6');
    await expect.poll(() => inView('[data-send=move]')).toBe(true);
    expect(await at('[data-send=move]').innerText()).toBe('Move 3 forces and 1 Sardaukar to Pasty Mesa (6)');
    expect([await seriousFindings(page, '[data-form=move]'), await sidewaysScroll(page)]).toEqual([[], 0]);
    await at('[data-send=move]').click();
    expect(await at('[data-forces][data-at="pasty-mesa:6"]').textContent()).toBe('E 3+1★');
    expect(await at('[data-start]').count()).toBe(0);
  });

  test('an annex is picked by its plaque', async () => {
    const { at } = await stage(
      fixture({ seats: ['ixians', 'emperor'], phase: 'shipment', packs: { hms: 'the-great-flat' } }),
    );
    await at('[data-action=ship]').click();
    await at('[data-plaque]').click();
    expect(await at('select[data-field=to]').inputValue()).toBe('hidden-mobile-stronghold');
  });

  test('a battle is chosen on it, and its reveal outlasts it but not an undo', async () => {
    const { emperor, harkonnen } = BATTLE.position;
    const forces = { carthag: 4, 'habbanya-sietch': 2 };
    const { at } = await stage(
      fixture({
        ...BATTLE.position,
        emperor: { ...emperor, circle: 2, forces },
        harkonnen: { ...harkonnen, circle: 8, forces },
        guild: { circle: 14 },
        storm: 1,
      }),
    );
    await at('[data-place=carthag]').click();
    await at('[data-send=fight]').click();
    expect(await at('[data-intelligence]').innerText()).toMatch(/dial of 4 at most.*Umman Kudu/s);
    await at('[data-field=weapon][data-value=crysknife]').click();
    await at('[data-send=plan]').click();
    await at('[data-form=plan][data-seat=harkonnen] [data-send]').click();
    expect(await at('[data-side=harkonnen]').innerText()).toMatch(/Crysknife killed Feyd Rautha/);
    await at('[data-action=pass]').click();
    await at('[data-form=plan][data-seat=emperor] [data-send]').click();
    await at('[data-last-battle] summary').click();
    expect(await at('[data-last-battle]').innerText()).toMatch(/Carthag: Emperor won, 6 to 0.*killed Feyd/s);
    for (let undone = 0; undone < 3; undone++) await at('[data-control=undo]').click();
    expect(await at('[data-last-battle], [data-revealed]').count()).toBe(0);
  });
});
