import { describe, expect, test } from 'vitest';
import { NO_BROWSER, PHONE, SOAK_SCREENS, seriousFindings, sidewaysScroll, useSite } from './harness.ts';
import { arrive, eventually, passUntil, saveOf } from './room-players.ts';

/** A room reshuffles the decks, but the bot cannot bid, enter Carthag or win, so the people's turn goes one way. */
const POSITION = {
  seats: ['emperor', 'harkonnen', 'atreides'],
  turn: 3,
  phase: 'storm',
  emperor: { spice: 47, hand: ['crysknife', 'baliset'], traitors: ['gurney-halleck'], forces: { carthag: 8 } },
  harkonnen: {
    spice: 59,
    hand: ['chaumas', 'kulon', 'truthtrance'],
    traitors: ['duncan-idaho'],
    forces: { carthag: 6 },
  },
  atreides: {
    hand: ['la-la-la', 'jubba-cloak', 'trip-to-gamont', 'stunner'],
    traitors: ['bashar'],
    forces: { 'polar-sink': 9 },
  },
};
const SECRETS = {
  emperor: [/baliset/i, /gurney/i, /"spice":4[47]\b/],
  harkonnen: [/kulon/i, /duncan/i, /"spice":59\b/],
};
const BOTS_HAND = /la-la-la|jubba|gamont|stunner/i;
const IN_THE_DECK = ['maula-pistol', 'slip-tip', 'chaumurky', 'ellaca-drug', 'gom-jabbar'];
const MARKUP = '<img src=x onerror=a()>';

describe.skipIf(NO_BROWSER)('a room', { timeout: 180_000 }, () => {
  const { open, forgive } = useSite();

  async function host(position, screen = {}, extras = {}) {
    const ann = await arrive(open, '/room/', screen);
    const made = await ann.page.request.post('/api/rooms', {
      data: { name: 'Ann', save: saveOf(position), ...extras },
    });
    const { code } = await made.json();
    await ann.at('[data-control=code]').fill(` ${code.slice(0, 4)} ${code.slice(4)}`.toLowerCase());
    await ann.at('[data-control=code]').press('Enter');
    return { ann, code, invitation: await ann.at('[data-copy=invitation] input').inputValue() };
  }

  async function sitAndStart(ann, bo, name) {
    await bo.at('[data-control=name]').fill(name);
    await bo.at('[data-chair=harkonnen] [data-command=sit]').click();
    for (const person of [bo, ann]) await person.at('[data-command=ready]').click();
    for (const person of [bo, ann]) await person.at('.dt-table').waitFor();
  }

  async function expectSound({ page }) {
    expect(await seriousFindings(page, '[data-rooms]')).toEqual([]);
    expect(await sidewaysScroll(page)).toBe(0);
  }

  function expectKeptFrom(seat, { received }) {
    const text = received.join('\n');
    for (const [owner, secrets] of Object.entries(SECRETS)) {
      // Finding a seat's own secrets shows that the record is whole, and that the patterns can match.
      for (const secret of secrets) expect(secret.test(text), `${secret} for ${seat}`).toBe(owner === seat);
    }
    expect(text).not.toMatch(BOTS_HAND);
    expect(text).not.toMatch(/"(seed|random|hidden|stack)":|Deck":\[/);
    const messages = received.map((json) => JSON.parse(json));
    const hand = messages.flatMap(({ view }) => view?.own?.hand ?? []);
    expect(IN_THE_DECK.filter((card) => text.includes(card) && !hand.includes(card))).toEqual([]);
    for (const { view, events = [] } of messages) {
      if (view) expect(view.seat).toBe(seat);
      expect(events.filter(({ audience }) => audience && !audience.includes(seat))).toEqual([]);
    }
  }

  test('a phone is told of its freed seat, the clock, talk and a deal, and is led to the rematch', async () => {
    const lastTurn = { seats: ['emperor', 'harkonnen'], turn: 10, phase: 'revival' };
    const { ann, invitation } = await host(lastTurn, {}, { seat: 'emperor' });
    // Its own clock is an hour out.
    const bo = await arrive(open, invitation, PHONE, (page) => page.clock.setSystemTime(Date.now() + 3_600_000));
    await ann.at('[data-control=clock]').selectOption('600');
    await bo.at('[data-control=name]').fill('Bartholomew Longname III');
    await bo.at('[data-chair=harkonnen] [data-command=sit]').click();
    await ann.at('[data-chair=harkonnen] [data-command=clear]').click();
    expect(await bo.at('[data-note]').innerText()).toContain('freed your seat');
    expect(await bo.at('[data-bribes]').innerText()).toContain('Bribes are off');
    expect(await bo.at('.rm-bar').evaluate((bar) => bar.scrollWidth - bar.clientWidth)).toBe(0);
    await bo.at('[data-chair=harkonnen] [data-command=sit]').click();
    await bo.at('[data-note]').waitFor({ state: 'detached' });
    for (const person of [bo, ann]) await person.at('[data-command=ready]').click();
    await eventually(() => bo.at('[data-own-clock] [role=timer]').innerText()).toMatch(/^[7-9]:\d\d$/);

    await ann.turnTo('talk');
    await ann.at('[data-conversation="2"]').click();
    await ann.say('Between us');
    await ann.turnTo('deals');
    await ann.at('[data-form=deal] textarea').fill('Peace');
    await ann.at('[data-form=deal] button').click();
    await bo.at('[data-alert=deal]').click();
    await bo.at('[data-command=accept]').click();
    await expectSound(bo);
    await bo.at('[data-alert=talk]').click();
    await eventually(() => bo.at('[data-said]').allInnerTexts()).toEqual(['Between us']);
    await bo.at('[data-tab=talk]').click();

    while (ann.known.room.status !== 'over') {
      const person = [ann, bo].find((one) => one.isAwaited());
      await (person?.answer('[data-action=pass]') ?? ann.page.waitForTimeout(10));
    }
    await ann.at('[data-control=rematch]').dblclick();
    await bo.at('[data-rematch=open] button').click();
    await bo.at('[data-chair=harkonnen] [data-command=stand]').waitFor();
    await eventually(() => ann.page.url()).toBe(bo.page.url());
    await ann.at('[data-control=close]').click();
    await ann.at('[data-control=close-now]').click();
    expect(await bo.at('[data-room=entrance] [role=alert]').innerText()).toContain('has been closed');
  });

  test.each(SOAK_SCREENS)(
    "two people and a bot play a turn on %s, and neither is sent the other's secrets",
    async (_name, screen) => {
      const { ann, invitation } = await host(POSITION, screen);
      await ann.at('[data-chair=emperor] [data-command=sit]').click();
      await ann.at('[data-control=level]').selectOption('hard');
      await ann.at('[data-chair=atreides] [data-command=add-bot]').click();
      const bo = await arrive(open, invitation, screen);
      await eventually(() => bo.at('[data-chair=atreides]').innerText()).toContain('hard bot');
      await expectSound(bo);
      await sitAndStart(ann, bo, MARKUP);
      const people = [ann, bo];

      await passUntil(people, 'bid');
      if (bo.isAwaited()) await bo.answer('[data-action=pass]');
      await passUntil([ann], 'bid');
      await eventually(() => ann.page.title()).toContain('Your move');
      await eventually(() => bo.page.title()).not.toContain('Your move');
      await ann.choose({ spice: 3 });
      await ann.answer('[data-send=bid]');
      await passUntil(people, ({ phase }) => phase === 'revival');
      expect(ann.known.view.own).toMatchObject({ spice: 44, hand: { length: 3 } });

      await ann.turnTo('talk');
      await ann.say('Carthag is <b>mine</b>.');
      await ann.at('[data-conversation="2"]').click();
      await ann.say('Leave, and I will pay.');
      await bo.at('[data-tab=talk] [data-unread="2"]').waitFor();
      await bo.turnTo('talk');
      await bo.at('[data-tab=talk] [data-unread="1"]').waitFor();
      expect(await bo.at('[data-said]').allInnerTexts()).toEqual(['Carthag is <b>mine</b>.']);
      await bo.turnTo('deals');
      await bo.at('[data-form=deal] textarea').fill('No Lasgun in Carthag.');
      await bo.at('[data-tick=private]').check();
      await bo.at('[data-form=deal] button').click();
      await ann.at('[data-tab=deals] [data-unread="1"]').click();
      await ann.at('[data-command=accept]').click();
      await bo.at('[data-deal=accepted]').waitFor();
      expect(await bo.at('[data-page=deals]').innerText()).toMatch(/No Lasgun in Carthag\..*Unenforced/s);
      await ann.turnTo('players');
      expect(await ann.at('[data-chair=harkonnen] bdi').innerText()).toBe(MARKUP);
      expect(await ann.at('[data-rooms] img').count()).toBe(0);

      await passUntil(people, 'plan');
      await ann.choose({ leader: 'captain-aramsham', weapon: 'crysknife', dial: 3 });
      const sent = bo.posted.length;
      await bo.page.reload();
      await bo.at('[data-form=plan]').waitFor();
      expect([await bo.at('.dt-table [data-fresh], .dt-notices p').count(), bo.posted.length]).toEqual([0, sent]);
      await bo.at('[data-tab=talk] [data-unread="1"]').click();
      await bo.at('[data-conversation="1"]').click();
      expect(await bo.at('[data-said]').allInnerTexts()).toEqual(['Leave, and I will pay.']);
      await bo.choose({ leader: 'feyd-rautha', weapon: 'chaumas', dial: 2 });
      await expectSound(bo);
      await bo.answer('[data-send=plan]');

      await eventually(() => ann.known.view.question.awaiting).toEqual(['emperor']);
      expect(ann.received.join()).not.toMatch(/chaumas/i);
      expect(bo.received.join()).not.toMatch(/crysknife/i);
      // Her form has been left alone through all that.
      await ann.answer('[data-send=plan]');
      await eventually(() => bo.at('[data-side=emperor]').innerText()).toMatch(/Captain Aramsham.*Crysknife/s);
      await passUntil(people, ({ turn }) => turn === 4);
      await eventually(() => bo.at('[data-forces][data-at=carthag]').allTextContents()).toEqual(['E 5']);

      const spectator = await arrive(open, invitation, screen);
      await spectator.at('.dt-table').waitFor();
      expect(spectator.received.join()).toContain('Carthag is');
      expect(spectator.received.join()).not.toMatch(/I will pay|No Lasgun/);
      expectKeptFrom('emperor', ann);
      expectKeptFrom('harkonnen', bo);
      expectKeptFrom(null, spectator);
    },
  );

  async function atTheTable(phase) {
    const { ann, code, invitation } = await host(
      { ...POSITION, phase },
      {},
      { seat: 'emperor', bots: { atreides: 'easy' } },
    );
    const bo = await arrive(open, invitation);
    await sitAndStart(ann, bo, 'Bo');
    return { ann, bo, code };
  }

  test('an interrupted action is kept, and one whose reply is lost is played once', async () => {
    forgive(/Failed to load resource.*\/actions/);
    const { ann, bo, code } = await atTheTable('battle');
    await passUntil([ann, bo], 'plan');
    await ann.choose({ leader: 'captain-aramsham', weapon: 'crysknife', dial: 3 });
    const overtaken = async (route) => {
      const { id } = bo.known.view.prompts.find(({ type }) => type === 'truthtrance');
      const action = {
        type: 'truthtrance',
        prompt: id,
        answers: { target: 'emperor', topic: 'holds', value: 'shield' },
      };
      await bo.page.request.post(`/api/rooms/${code}/actions`, {
        data: { request: 'truth', action },
        failOnStatusCode: true,
      });
      await route.fallback();
    };
    await ann.page.route('**/actions', overtaken, { times: 1 });
    await ann.at('[data-send=plan]').click();
    await ann.at('[data-kept=waiting]').waitFor();
    await passUntil([ann, bo], 'plan');

    let lost;
    const loseReply = async (route) => {
      lost = route.request().postDataJSON();
      await route.fetch();
      await route.abort();
    };
    await ann.page.route('**/actions', loseReply, { times: 1 });
    await ann.answer('[data-kept=ready] [data-control=resend]', 'dblclick');
    await eventually(() => ann.posted.at(-1).request === lost?.request).toBe(true);
    await ann.at('[data-kept]').waitFor({ state: 'detached' });
    expect(lost.action.answers).toMatchObject({ leader: 'captain-aramsham', weapon: 'crysknife', dial: 3 });
    expect(ann.posted.filter(({ action }) => action?.type === 'plan')).toHaveLength(2);
    expect([await ann.at('.dt-refusal').count(), ann.known.view.question.awaiting]).toEqual([0, ['harkonnen']]);
  });

  test(
    'a double click passes once, a recovery link moves the seat, and an idle hour sends no action',
    { meta: { claims: ['auto.reads-never-write'] } },
    async () => {
      const { ann, bo, code } = await atTheTable('revival');
      await passUntil([bo], 'pass');
      await bo.answer('[data-order=phase]');
      await passUntil([ann], 'pass');
      const before = ann.posted.length;
      await ann.answer('[data-action=pass]');
      await passUntil([bo, ann], ({ phase }) => phase !== 'revival' && ann.isAwaited());
      await ann.at('[data-action=pass]').dispatchEvent('click', { detail: 2 });

      await ann.turnTo('players');
      await ann.at('[data-control=recovery]').click();
      const link = await ann.at('[data-copy=recovery] input').inputValue();
      expect(ann.posted.slice(before).filter(({ action }) => action)).toHaveLength(1);
      const phone = await arrive(open, link, PHONE, (page) => page.clock.install());
      await phone.at('[data-acting=emperor]').waitFor();
      expect(phone.page.url()).toBe(link.split('#')[0]);
      await phone.at('[data-action=pass]').waitFor();
      await phone.page.clock.fastForward('01:00:00');
      await phone.turnTo('players');
      await phone.at('[data-chair=emperor] [data-command=stand-in]').click();
      await eventually(() => bo.at('[data-seat-card=emperor] [data-player]').innerText()).toBe('medium bot');
      await phone.at('[data-chair=emperor] [data-command=resume]').click();
      await eventually(() => bo.at('[data-seat-card=emperor] [data-player]').innerText()).toBe('Ann');
      expect(phone.posted.filter(({ action }) => action)).toEqual([]);
      await phone.page.goto('/room/');
      await eventually(() => phone.at(`[data-visit="${code}"]`).innerText()).toContain('You play Emperor.');
      await expectSound(phone);
    },
  );

  test('a new game is opened as a room from its form', async () => {
    const page = await open('/play/?room');
    await page.locator('[data-control=open-room]').click();
    await page.locator('[data-room=lobby] [data-tag=host]').waitFor();
    expect(await page.locator('[data-settings]').innerText()).toContain('a seed that no player is given');
  });

  test('the page says when there is no such room, and when there is no server', async () => {
    forgive(/404.*\/api\/rooms/);
    const page = await open('/room/?code=ABCD2345');
    await eventually(() => page.locator('[data-room=entrance] [role=alert]').innerText()).toMatch(/no room/i);
    await page.route('**/api/**', (route) => route.fulfill({ status: 404, body: '<h1>Not found</h1>' }));
    await page.reload();
    await page.locator('[data-room=no-server]').waitFor();
  });
});
