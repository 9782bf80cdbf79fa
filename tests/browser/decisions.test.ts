import { describe, expect, test } from 'vitest';
import { fixtureSchema } from '../../engine/staging/index.ts';
import { AUCTION, NEXUS, PEEK, PENNILESS, REVIVAL } from '../table/decisions.ts';
import { NO_BROWSER, PHONE, seriousFindings, sidewaysScroll, useSite } from './harness.ts';
import { seated } from './seated.ts';

describe.skipIf(NO_BROWSER)('the controls made for a decision', { timeout: 120_000 }, () => {
  const { open } = useSite();

  async function stage(written, seat, screen = {}) {
    const json = { id: 'test/position', fixture: fixtureSchema.parse(written), audit: '/audits/' };
    const page = await open('/position/?fixture=test/position', screen, (fresh) =>
      fresh.route('**/fixtures/test/position.json', (route) => route.fulfill({ json })),
    );
    const at = (selector) => page.locator(selector);
    await at('[data-position][data-state=ready]').waitFor();
    if (await at('[data-control=open-phase]').count()) await at('[data-control=open-phase]').click();
    await at(`[data-actor=${seat}]`).click();
    return {
      at,
      text: (selector) => at(selector).innerText(),
      click: (selector) => at(selector).click(),
      async expectSound() {
        expect(await seriousFindings(page, '.dt-prompt, [data-frame]')).toEqual([]);
        expect(await sidewaysScroll(page)).toBe(0);
      },
    };
  }

  test('an auction shows who stands where, and takes a quick bid and the lowest raise', async () => {
    const { at, text, click, expectSound } = await stage(AUCTION, 'guild', PHONE);
    expect(await text('[data-bidder=fremen] small')).toBe('hand full');
    expect(await text('[data-room]')).toBe('3 of 4 cards');
    await at('input[data-field=spice]').fill('12');
    expect(await text('[data-left]')).toContain('only a Karama');
    await click('[data-quick="3"]');
    expect(await text('[data-left]')).toBe('Winning would leave 6 of 9 spice.');
    await expectSound();
    await click('[data-send=bid]');
    expect(await text('[data-bidder=guild] small')).toBe('leads');
    expect(await text('[data-send=bid]')).toBe('Bid 4');
    await click('[data-send=bid]');
    expect(await text('[data-bid]')).toContain('4 spice');
  });

  test('on a laptop, the button that seals a plan stays in sight, says what it seals, and hides no focused field', async () => {
    const position = {
      seats: ['emperor', 'harkonnen', 'guild'],
      turn: 3,
      phase: 'battle',
      emperor: { forces: { carthag: 5 }, hand: ['crysknife', 'shield'] },
      harkonnen: { forces: { carthag: 5 } },
    };
    const screen = { viewport: { width: 1280, height: 800 } };
    const { at } = await seated(open, position, ['emperor'], { screen });
    const isInSight = (selector) =>
      at(selector).evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
    await at('label:has([data-value=bashar])').click();
    expect([await isInSight('input[data-field=dial]'), await isInSight('[data-send=plan]')]).toEqual([false, true]);
    expect(await at('[data-recap]').innerText()).toBe('Dial 0, Bashar, no weapon, no defense.');
    await at('input[data-field=dial]').focus();
    await expect.poll(() => isInSight('input[data-field=dial]')).toBe(true);
    await at('input[data-field=dial]').fill('3');
    await at('label:has([data-field=defense][data-value=shield])').click();
    expect(await at('[data-recap]').innerText()).toBe('Dial 3, Bashar, no weapon, Shield.');
  });

  test('a bribe interrupts a bid, which then comes back', async () => {
    const { text, click } = await stage(AUCTION, 'guild');
    expect(await text('.dt-any-time > summary')).toContain('Bribe');
    await click('.dt-any-time > summary');
    await click('[data-action=bribe]');
    await click('[data-field=to][data-value=emperor]');
    await click('[data-form=bribe] [data-nudge=more]');
    expect([await text('[data-send=bribe]'), await text('[data-left]')]).toEqual([
      'Bribe Emperor with 2',
      'You would keep 7 of 9 spice.',
    ]);
    await click('[data-send=bribe]');
    expect([await text('[data-purse]'), await text('[data-send=bid]')]).toEqual(['7 spice', 'Bid 1']);
  });

  test('revival starts with the free forces, and prices the rest and the leaders', async () => {
    const { at, text, click, expectSound } = await stage(REVIVAL, 'harkonnen', { ...PHONE, colorScheme: 'dark' });
    expect(await text('[data-dead=feyd-rautha] small')).toBe('6 spice');
    await click('[data-action=revive]');
    expect(await text('[data-send=revive]')).toBe('Revive 2 forces');
    await click('[data-nudge=more]');
    expect(await text('[data-left]')).toBe('2 free and 1 paid for, leaving 2 in the Tanks and 5 spice.');
    await click('[data-send=revive]');
    expect(await at('[data-field=leader][data-value=feyd-rautha]').isDisabled()).toBe(true);
    await click('[data-field=leader][data-value=beast-rabban]');
    await expectSound();
    await click('[data-send=revive-leader]');
    expect([await text('[data-purse]'), await text('[data-action=pass]')]).toEqual(['1 spice', 'Done with revival']);
  });

  test('an action with no legal value has a reason and no button', async () => {
    const { at, text } = await stage(PENNILESS, 'harkonnen');
    expect(await text('[data-barred-action=revive-leader]')).toContain('with only 0 to spend');
    expect(await at('[data-action=revive-leader], [data-form=revive-leader]').count()).toBe(0);
  });

  test('an alliance is offered, accepted by one click, and broken', async () => {
    const { at, text, click, expectSound } = await stage(NEXUS, 'emperor', PHONE);
    await at('.dt-chip:has([data-value=guild])').getByText('half price').waitFor();
    await click('[data-field=with][data-value=guild]');
    await expectSound();
    await click('[data-send=ally]');
    await click('[data-actor=guild]');
    await click('[data-accept=emperor]');
    await click('[data-actor=guild]');
    expect(await text('[data-allies="emperor guild"]')).toContain('extra revivals');
    await click('[data-action=break-alliance]');
    expect(await text('[data-briefing=nexus]')).toBe('Nobody is allied.');
  });

  test('a Karama is lit in its window, which says what cancelling would do', async () => {
    const { at, text, click, expectSound } = await stage(PEEK, 'guild');
    await at('[data-power="atreides.auction-peek"]').getByText('keeps that one card unseen').waitFor();
    expect(await text('[data-action=pass]')).toBe('Let it stand');
    await click('[data-held=truthtrance][data-lit] button');
    await at('[data-form=truthtrance]').waitFor();
    await click('[data-held=karama][data-lit] button');
    await expectSound();
    await click('[data-send=karama]');
    await click('[data-actor=guild]');
    expect(await at('[data-held=karama]').count()).toBe(0);
  });
});
