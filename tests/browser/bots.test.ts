import { describe, expect, test } from 'vitest';
import { engine } from '../../engine/index.ts';
import { sessionOf } from '../../site/src/play/saves/record.ts';
import { stateOf } from '../../site/src/table/session/session.ts';
import { botMove } from '../table/bot-move.ts';
import { NO_BROWSER, useSite } from './harness.ts';
import { eventually } from './room-players.ts';
import { seated } from './seated.ts';

const BATTLE = {
  seats: ['emperor', 'harkonnen'],
  turn: 3,
  phase: 'battle',
  emperor: { forces: { carthag: 5 }, hand: ['lasgun'] },
  harkonnen: { forces: { carthag: 5 }, hand: ['baliset'] },
};

/** Keeps back what the page sends to a worker, until `deliver` is called. That waits for the last answer. */
function holdPost() {
  const post = Worker.prototype.postMessage;
  const held = (window.held = []);
  Worker.prototype.postMessage = function (problem) {
    held.push({ worker: this, problem });
  };
  window.deliver = async () => {
    for (const { worker, problem } of held.splice(0))
      await new Promise((resolve) => {
        worker.addEventListener('message', resolve, { once: true });
        post.call(worker, problem);
      });
  };
}

describe.skipIf(NO_BROWSER)('bots think in a worker', { timeout: 120_000 }, () => {
  const { open, forgive } = useSite();

  async function paused() {
    const game = await seated(open, BATTLE, ['emperor'], { paused: true });
    await game.control('pace').selectOption('instant');
    const record = await game.stored();
    const expected = stateOf(botMove(sessionOf(record), record.preferences.bots));
    return { ...game, before: record.state, expected };
  }

  test('it is sent one seat’s view, and its answer is dropped after a pause or a change of player', async () => {
    const { page, control, stored, moves, before, expected } = await paused();
    await page.evaluate(holdPost);
    const asked = () => page.waitForFunction(() => window.held.length === 1);
    const deliver = () => page.evaluate(() => window.deliver());

    await control('pause').click();
    await asked();
    expect(await page.evaluate(() => window.held[0].problem)).toEqual({
      level: 'easy',
      seed: expect.any(String),
      view: engine.view(before, 'harkonnen'),
    });
    await control('pause').click();
    await deliver();
    expect(await moves('harkonnen')).toBe(0);

    await control('pause').click();
    await asked();
    await control('settings').click();
    await control('player-harkonnen').selectOption('brutal');
    await page.waitForFunction(() => window.held.length === 2);
    await control('player-harkonnen').selectOption('easy');
    await page.waitForFunction(() => window.held.length === 3);
    const last = await page.evaluateHandle(() => window.held.pop());
    await deliver();
    expect(await moves('harkonnen')).toBe(0);

    await last.evaluate((one) => void window.held.push(one));
    await deliver();
    await eventually(async () => (await stored()).state).toEqual(expected);
  });

  test('where it cannot be fetched, the page makes the same move', async () => {
    const { page, control, stored, expected } = await paused();
    forgive(/404/);
    await page.evaluate(() => {
      window.Worker = class extends Worker {
        constructor() {
          super('/no-such-worker.js', { type: 'module' });
        }
      };
    });
    await control('pause').click();
    await eventually(async () => (await stored()).state).toEqual(expected);
  });
});
