import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { NO_LIMITS } from '../../tools/server/guards/limits.ts';
import { LIMITS } from '../../tools/server/protocol.ts';
import { NO_BROWSER, PHONE, seriousFindings, sidewaysScroll, useSite } from './harness.ts';
import { arrive, eventually, saveOf } from './room-players.ts';

/** Bo opens the bidding. */
const AUCTION = { seats: ['harkonnen', 'emperor'], turn: 3, phase: 'bidding' };

describe.skipIf(NO_BROWSER)('a room in trouble', { timeout: 180_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), 'dune-rooms-'));
  const [database, backup] = ['rooms.sqlite', 'backup.sqlite'].map((name) => join(folder, name));
  let skipped = 0;
  afterAll(() => rmSync(folder, { recursive: true }));
  const { open, restart, forgive } = useSite({
    database,
    limits: NO_LIMITS,
    rooms: { botPauseMs: 0, now: () => Date.now() + skipped },
  });

  async function post(page, path, data) {
    return (await page.request.post(`/api/rooms${path}`, { data, failOnStatusCode: true })).json();
  }

  async function lobby(screen = {}) {
    const ann = await arrive(open, '/room/', screen);
    const { code, recovery } = await post(ann.page, '', { name: 'Ann', seat: 'emperor', save: saveOf(AUCTION) });
    const path = `/room/?code=${code}`;
    await ann.page.goto(path);
    return { ann, code, path, link: `${ann.page.url()}#recover=${recovery}` };
  }

  async function auction(screen = {}) {
    const room = await lobby(screen);
    const bo = await arrive(open, room.path);
    await bo.at('[data-control=name]').fill('Bo');
    await bo.at('[data-chair=harkonnen] [data-command=sit]').click();
    for (const person of [bo, room.ann]) await person.at('[data-command=ready]').click();
    await bo.at('[data-send=bid]').waitFor();
    await room.ann.at('.dt-table').waitFor();
    return { ...room, bo };
  }

  const bid = async (person, spice) => {
    await person.choose({ spice });
    await person.answer('[data-send=bid]');
  };
  const isPresent = ({ known }, name) => known.room.members.find((member) => member.name === name).present;

  test('a player who walks away from an open tab is replaced, and takes the seat back', async () => {
    const { ann, bo } = await auction(PHONE);
    expect(await ann.at('[data-overdue]').count()).toBe(0);
    skipped += LIMITS.patienceMs;
    await eventually(() => bo.at('[data-overdue]').allInnerTexts()).toEqual([expect.stringContaining('for you')]);
    await ann.at('[data-overdue=harkonnen] button').scrollIntoViewIfNeeded();
    expect([await seriousFindings(ann.page, '[data-overdue]'), await sidewaysScroll(ann.page)]).toEqual([[], 0]);
    expect(isPresent(ann, 'Bo')).toBe(true);
    await ann.at('[data-overdue=harkonnen] button').click();
    await eventually(() => ann.isAwaited()).toBe(true);
    await bo.at('[data-control=resume]').click();
    await eventually(() => ann.known.room.seats[0].bot).toBeNull();

    await bo.page.evaluate(() => dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true })));
    await eventually(() => isPresent(ann, 'Bo')).toBe(false);
    await bo.page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
    await eventually(() => isPresent(ann, 'Bo')).toBe(true);
  });

  test('a lobby goes on without a host who has walked away', async () => {
    const { ann, path } = await lobby();
    const bo = await arrive(open, path, PHONE);
    await bo.at('[data-control=name]').fill('Bo');
    await bo.at('[data-chair=harkonnen] [data-command=sit]').click();
    await bo.at('[data-command=ready]').click();
    await ann.at('[data-tag=ready]').waitFor();
    skipped += LIMITS.patienceMs;
    await ann.page.getByText('can now take over as host').waitFor();
    await bo.at('[data-command=make-host]').click();
    await bo.at('[data-chair=emperor] [data-command=clear]').click();
    await bo.at('[data-chair=emperor] [data-command=add-bot]').click();
    await bo.at('.dt-table').waitFor();
  });

  test('open pages say that a backup was put back, forget what it erased, and play on', async () => {
    forgive(/Failed to load resource/);
    const { ann, bo } = await auction();
    await restart(() => copyFileSync(database, backup));
    for (const person of [ann, bo]) await person.turnTo('talk');
    await bo.say('Erased');
    await bid(bo, 7);
    await ann.at('[data-said]').waitFor();
    const chronicle = (person) => person.at('.dt-chronicle').textContent();
    await eventually(() => chronicle(ann)).toMatch(/bid 7/);
    expect(await ann.at('[data-restored]').count()).toBe(0);

    // Ann's page comes back only when the room has outgrown what she had heard.
    await ann.page.route('**/events*', (route) => route.abort());
    await restart(() => copyFileSync(backup, database));
    await bo.at('[data-restored]').waitFor();
    await bo.say('New');
    await bid(bo, 2);
    await bo.say('Newer');
    await bo.at('[data-said] >> nth=1').waitFor();
    await ann.page.unroute('**/events*');
    await ann.at('[data-restored]').waitFor();
    for (const person of [ann, bo]) {
      expect(await person.at('[data-said]').allInnerTexts()).toEqual(['New', 'Newer']);
      expect((await chronicle(person)).match(/bid \d/g)).toEqual(['bid 2']);
    }
    await ann.at('[data-restored] button').click();
    await bid(ann, 3);
    expect(await ann.at('[data-restored]').count()).toBe(0);
  });

  test('a slow server loses no standing order, and is sent one action, which the page shows', async () => {
    const { ann, bo } = await auction();
    let release;
    const shut = () => new Promise((opened) => (release = opened));
    let gate = shut();
    await bo.page.route(/\/(orders|actions)$/, (route) => gate.then(() => route.fallback()));
    await bo.at('[data-orders] summary').click();
    for (const order of ['every-topic', 'this-phase']) await bo.at(`[data-order=${order}]`).check();
    release();
    await eventually(() => bo.known.orders).toMatchObject({ everyTopic: true, until: { phase: 'bidding' } });

    gate = shut();
    await bo.choose({ spice: 2 });
    await bo.at('[data-send=bid]').click();
    await eventually(() => bo.at('[data-sending]').allInnerTexts()).toEqual([expect.stringMatching(/Sending “Bid/)]);
    await bo.page.waitForTimeout(600);
    await bo.at('[data-action=pass]').click();
    release();
    await eventually(() => ann.isAwaited()).toBe(true);
    await bo.at('[data-sending]').waitFor({ state: 'detached' });
    expect(bo.posted.flatMap(({ action }) => action?.type ?? [])).toEqual(['bid']);
  });

  test('half-typed talk and deals outlast a reload', async () => {
    const { bo } = await auction();
    await bo.turnTo('deals');
    await bo.at('[data-form=deal] textarea').fill('Peace until');
    await bo.at('[data-tick=private]').check();
    await bo.turnTo('talk');
    await bo.at('[data-conversation="1"]').click();
    await bo.at('[data-form=talk] input').fill('Between us');
    await bo.page.reload();
    await bo.turnTo('talk');
    expect(await bo.at('[data-private=true] [data-form=talk] input').inputValue()).toBe('Between us');
    expect(await bo.at('[data-form=deal] textarea').inputValue()).toBe('Peace until');
    expect(await bo.at('[data-tick=private]').isChecked()).toBe(true);
  });

  test('with seven tabs open, requests go through, and the oldest tab still follows its room', async () => {
    const { ann, path } = await lobby();
    const tabs = [];
    while (tabs.length < 6) {
      tabs.push(await ann.page.context().newPage());
      await tabs.at(-1).goto(path);
      await tabs.at(-1).locator('[data-line=live]').waitFor();
    }
    await tabs[5].locator('[data-form=talk] input').fill('Heard everywhere');
    await tabs[5].keyboard.press('Enter');
    for (const tab of [ann.page, ...tabs]) await tab.locator('[data-said]').waitFor();
  });

  test('a refused stream says why', async () => {
    forgive(/429/);
    const { ann } = await lobby();
    const json = { ok: false, code: 'too-fast', message: 'Too many open rooms.' };
    await ann.page.route('**/events*', (route) => route.fulfill({ status: 429, json }));
    await ann.page.reload();
    await eventually(() => ann.at('[data-rooms]').innerText()).toContain('Too many open rooms. Trying again');
  });

  test('a recovery link works when pasted, outlasts an absent server, and asks before it replaces somebody', async () => {
    forgive(/Failed to load resource/);
    const { path, link } = await lobby();
    const who = (person) => eventually(() => person.at('.rm-bar bdi').allInnerTexts());
    const phone = await arrive(open, '/room/', PHONE);
    await phone.at('[data-control=code]').fill(link);
    await phone.page.route('**/api/**', (route) => route.abort());
    await phone.at('[data-control=code]').press('Enter');
    await phone.page.getByText('has not been used yet').waitFor();
    await phone.page.reload();
    await phone.page.unroute('**/api/**');
    await who(phone).toEqual(['Ann']);
    expect(phone.page.url()).not.toContain('#');

    const guest = await arrive(open, path);
    await guest.at('[data-control=name]').fill('Cy');
    await guest.page.reload();
    await guest.at('[data-control=join]').click();
    await who(guest).toEqual(['Cy']);
    for (const [answer, name] of [
      ['dismiss', 'Cy'],
      ['accept', 'Ann'],
    ]) {
      const asked = guest.page.waitForEvent('dialog');
      await guest.page.evaluate((href) => location.assign(href), link);
      expect((await asked).message()).toMatch(/as Cy.*Ann's/);
      await (await asked)[answer]();
      await who(guest).toEqual([name]);
    }
  });
});
