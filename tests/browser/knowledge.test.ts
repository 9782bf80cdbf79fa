import { describe, expect, test } from 'vitest';
import { NO_BROWSER, PHONE, seriousFindings, sidewaysScroll, useSite } from './harness.ts';
import { arrive, saveOf } from './room-players.ts';
import { seated } from './seated.ts';

const NOTE = '<img src=x onerror=a()> Harkonnen lie';
const THREE = { forces: { arrakeen: 1, carthag: 1, 'sietch-tabr': 1 } };

describe.skipIf(NO_BROWSER)('a seat’s own record', { timeout: 120_000 }, () => {
  const { open } = useSite();

  test('on a phone, a lot that was seen and the notes outlast a reload, and stay behind the curtain', async () => {
    const position = {
      seats: ['atreides', 'harkonnen'],
      phase: 'bidding',
      turn: 2,
      'treachery-deck': ['lasgun'],
      atreides: { spice: 0 },
      harkonnen: { spice: 5 },
    };
    const { page, at, control } = await seated(open, position, position.seats, { screen: PHONE });
    const take = (name) =>
      at('button')
        .filter({ hasText: `I play ${name}` })
        .click();
    for (let bought = false; !bought;) {
      const all = control('everyone-passes');
      if (await all.count()) await all.click();
      else {
        await at('.pl-curtain .dt-primary').first().click();
        const bid = at('[data-send=bid]:enabled');
        await ((await bid.count()) ? bid : at('[data-action=pass], [data-send]')).first().click();
        if (await control('hide').count()) await control('hide').click();
      }
      bought = (await page.content()).includes('bought the card');
    }
    await take('Atreides');
    await at('[data-notes] summary').click();
    await control('notes').fill(NOTE);

    await page.reload();
    await take('Harkonnen');
    await at('[data-notes] summary').click();
    expect(await control('notes').inputValue()).toBe('');
    await control('hide').click();
    expect(await at('[data-notes], [data-knowledge]').count()).toBe(0);
    await take('Atreides');
    await at('[data-knowledge] > summary').click();
    await at('[data-notes] summary').click();
    expect(await at('[data-about=harkonnen] [data-certain=true]').innerText()).toMatch(
      /Lasgun\s+Turn 2, Bidding: Seen at auction/,
    );
    expect(await control('notes').inputValue()).toBe(NOTE);
    expect(await page.evaluate(() => localStorage['dune-audit:game:staged'])).not.toContain('Harkonnen lie');
    expect(await seriousFindings(page, '[data-play]')).toEqual([]);
    expect(await sidewaysScroll(page)).toBe(0);
  });

  test('in a room, notes are never sent, and the ending gives its facts', async () => {
    const position = {
      seats: ['atreides', 'harkonnen', 'emperor'],
      phase: 'battle',
      turn: 4,
      atreides: THREE,
      harkonnen: { forces: { 'tueks-sietch': 1 } },
      emperor: { forces: { 'tueks-sietch': 1 } },
    };
    const ann = await arrive(open, '/room/');
    const data = {
      name: 'Ann',
      save: saveOf(position),
      seat: 'atreides',
      bots: { harkonnen: 'easy', emperor: 'easy' },
    };
    const { code } = await (await ann.page.request.post('/api/rooms', { data })).json();
    await ann.page.goto(`/room/?code=${code}`);
    await ann.at('[data-command=ready]').click();
    await ann.at('[data-notes] summary').click();
    await ann.at('[data-control=notes]').fill(NOTE);
    await ann.page.reload();
    await ann.at('[data-notes] summary').click();
    expect(await ann.at('[data-control=notes]').inputValue()).toBe(NOTE);
    await expect
      .poll(
        async () => {
          if (ann.isAwaited()) await ann.answer('[data-action=pass]');
          return ann.at('[data-standings]').count();
        },
        { timeout: 60_000 },
      )
      .toBe(1);
    expect(await ann.at('[data-ending]').innerText()).toMatch(
      /You win[^]*Atreides held Arrakeen, Carthag and Sietch Tabr/,
    );
    expect(JSON.stringify([ann.posted, ann.received])).not.toContain('Harkonnen lie');
  });
});
