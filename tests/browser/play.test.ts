import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { engine, save } from '../../engine/index.ts';
import { readRecord } from '../../site/src/play/saves/record.ts';
import { stateOf } from '../../site/src/table/session/session.ts';
import { dealt, playOn, SMALL } from '../play/games.ts';
import { NO_BROWSER, PHONE, seriousFindings, sidewaysScroll, useSite, SOAK_SCREENS } from './harness.ts';
import { enterAction } from './player.ts';

/** A short game in which the person bids, ships and fights, played out beforehand: the page must end as it does. */
function rehearse() {
  for (let attempt = 0; attempt < 200; attempt++) {
    const seed = `solo ${attempt}`;
    const session = playOn(dealt({ ...SMALL, seed }), 200);
    const turns = session.moves.flatMap(({ by, action }, index) =>
      by === 'reader' ? { action, before: (session.moves[index - 1] ?? session.pages[0]).state } : [],
    );
    const end = stateOf(session);
    const varied = ['bid', 'ship', 'plan'].every((type) => turns.some(({ action }) => action.type === type));
    if (end.table.outcome && varied && turns.length <= 32) return { seed, turns, end };
  }
  throw new Error('No seed gives a short game.');
}

/**
 * On a busy machine, headless Chromium at times draws no further frame once a game on a phone has ended, though the page's
 * script is idle. A click then never gets past its first wait. No other failure is tried again.
 */
const NO_FRAME = /attempting click action\S*\n[^\n]*enabled and stable\S*\s*$/;

function controls(page) {
  const at = (selector) => page.locator(`[data-play] ${selector}`);
  const control = (name) => at(`[data-control="${name}"]`);
  return {
    at,
    control,
    press: (name) => control(name).click(),
    reach: ({ counters }) => at(`[data-moves="${Object.values(counters.actions).reduce((a, b) => a + b)}"]`).waitFor(),
    upload: (text) =>
      control('import').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) }),
    async download() {
      const [file] = await Promise.all([page.waitForEvent('download'), control('export').first().click()]);
      return readFileSync(await file.path(), 'utf8');
    },
    async start(seed, ...people) {
      await control('seats').selectOption('3');
      for (const place of people) await control(`player-${place}`).selectOption('person');
      await control('seed').fill(seed);
      await control('start').click();
      await control('pace').selectOption('instant');
    },
    async expectSound() {
      expect(await seriousFindings(page, '[data-play]')).toEqual([]);
      expect(await sidewaysScroll(page)).toBe(0);
    },
  };
}

describe.skipIf(NO_BROWSER)('the play page', { timeout: 240_000 }, () => {
  const { open } = useSite();
  let rehearsal;

  test.each(SOAK_SCREENS)(
    'on %s, a solo game is played to its end, through a refresh, an export and an import',
    { retry: { count: 2, condition: NO_FRAME } },
    async (_name, screen) => {
      const { seed, turns, end } = (rehearsal ??= rehearse());
      const page = await open('/play/', { ...screen, reducedMotion: 'reduce' });
      const { at, control, press, reach, upload, download, start, expectSound } = controls(page);
      await press('module:stronghold-cards');
      expect(await at('[data-refusal="strongholds.module"]').innerText()).toMatch('Advanced');
      expect(await control('start').isDisabled()).toBe(true);
      await expectSound();
      await press('module:stronghold-cards');
      await start(seed);

      for (const [index, { before, action }] of turns.entries()) {
        await reach(before);
        if (index === 3) {
          await press('undo');
          await reach(turns[2].before);
          await enterAction(page, engine.view(turns[2].before, 'atreides'), turns[2].action);
        }
        if (index === Math.floor(turns.length / 2)) await page.reload();
        if (index === turns.length - 3) {
          await press('leave');
          const text = await download();
          expect(readRecord(text).record.state).toEqual(before);
          await upload(text.slice(0, -9));
          expect(await at('[data-import-problem]').innerText()).toMatch('cut short');
          await upload(text);
        }
        await reach(before);
        await enterAction(page, engine.view(before, 'atreides'), action);
      }

      const { winners, claim } = end.table.outcome;
      const ending = await at(`[data-ending="${claim}"]`).innerText();
      expect(ending).toMatch(winners.includes('atreides') ? 'You win.' : 'You lose.');
      expect(ending).toMatch(`won on turn ${end.table.turn}`);
      await press('settings');
      expect(readRecord(await download()).record.state).toEqual(end);
      await expectSound();
      await press('again');
      await at('[data-form="keep-traitor"]').waitFor();
      await press('leave');
      expect(await at('[data-saved]').count()).toBe(3);
    },
  );

  test('at one screen, a curtain keeps each person’s traitors from the other', async () => {
    // A person's own leaders are on show to them anyway, so only traitors among the bot's leaders tell.
    const telltales = ({ ruleset, own }, seat) =>
      own[seat].traitors
        .filter((id) => own.harkonnen.leaders.includes(id))
        .map((id) => engine.rulesFor(ruleset).name(id));
    const { seed, state } = Array.from({ length: 20 }, (_, index) => `curtain ${index}`)
      .map((seed) => ({ seed, state: dealt({ ...SMALL, seed }).state }))
      .find(({ state }) => ['atreides', 'emperor'].every((seat) => telltales(state, seat).length > 0));
    const page = await open('/play/', PHONE);
    const { at, press, start, expectSound } = controls(page);
    const traitorsOnShow = async () => {
      const markup = await at('.dt-table').innerHTML();
      const shown = (seat) => telltales(state, seat).some((name) => markup.includes(name));
      return ['atreides', 'emperor'].filter(shown);
    };
    await start(seed, 3);
    await at('[data-curtain]').waitFor();
    expect(await traitorsOnShow()).toEqual([]);
    await expectSound();

    await at('[data-take="atreides"]').click();
    expect(await traitorsOnShow()).toEqual(['atreides']);
    const view = engine.view(state, 'atreides');
    const { name, legal } = engine.options(
      view,
      view.prompts.find(({ type }) => type === 'keep-traitor'),
    ).field;
    await enterAction(page, view, { type: 'keep-traitor', answers: { [name]: legal[0] } });
    await at('[data-curtain="emperor"]').waitFor();
    expect(await traitorsOnShow()).toEqual([]);

    await at('[data-take="emperor"]').click();
    expect(await traitorsOnShow()).toEqual(['emperor']);
    await page.reload();
    await at('[data-curtain="emperor"]').waitFor();
    expect(await traitorsOnShow()).toEqual([]);
    await at('[data-take="emperor"]').click();
    await press('hide');
    expect(await traitorsOnShow()).toEqual([]);
  });

  test('the choice of who plays outlasts a reload', async () => {
    const page = await open('/play/');
    const { at, upload } = controls(page);
    await upload(save(dealt().state));
    const last = at('[data-seating] .pl-players select').last();
    await last.selectOption('brutal');
    await page.reload();
    expect(await last.inputValue()).toBe('brutal');
  });

  test('a second tab stops the first, a damaged game is left alone, and a full store is reported', async () => {
    const page = await open('/play/');
    const { at, control, press, upload, download } = controls(page);
    await upload(save(dealt().state));
    await at('[data-seating]').waitFor();
    await press('start');
    await control('pace').waitFor();

    const other = await page.context().newPage();
    await other.goto(page.url());
    // Storage reaches another tab a moment late, so it may first have read the game from before it was seated.
    await expect
      .poll(
        async () =>
          (await other.reload()) &&
          controls(other).at('[data-control=pace], [data-seating]').first().getAttribute('data-control'),
        { timeout: 30_000 },
      )
      .toBe('pace');
    await controls(other).control('pace').selectOption('slow');
    await press('take-latest');
    expect(await control('pace').inputValue()).toBe('slow');
    await other.close();

    await page.evaluate(() => {
      localStorage.setItem('dune-audit:game:torn', '{"format":');
      Storage.prototype.setItem = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await control('pace').selectOption('brisk');
    expect(await at('[data-unsaved="full"]').innerText()).toMatch('not being saved');

    page.on('dialog', (dialog) => dialog.accept());
    await page.goto('/play/?game=torn');
    expect(await at('[data-problem]').innerText()).toMatch('cannot be opened');
    expect(await download()).toBe('{"format":');
  });

  test('a staged position is carried on at the table, and from there in a room', async () => {
    const page = await open('/position/?fixture=battle/a-whole-battle');
    await page.locator('[data-control="carry-on"]').click();
    const { at, press } = controls(page);
    expect(await at('[data-seating]').innerText()).toMatch('Battle');
    await press('start');
    await press('settings');
    await press('open-room');
    await page.waitForURL(/\/room\//);
  });
});
