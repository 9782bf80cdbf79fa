import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { save } from '../../engine/index.ts';
import { readRecord, recordOf, sessionOf, writeRecord } from '../../site/src/play/saves/record.ts';
import { amongPeople } from '../../site/src/play/setup/plan.ts';
import { turnOf } from '../../site/src/review/past.ts';
import { fold } from '../../site/src/table/session/fold.ts';
import { presentOf, restated, stateOf, undo } from '../../site/src/table/session/session.ts';
import { dealt, playOn } from './games.ts';

const start = dealt();
const reloaded = (session) => readRecord(writeRecord(recordOf(session, start.preferences))).record;

/** For each turn that is kept, what all eyes see of it. */
async function turnsOf(game) {
  const { turns } = await turnOf(game);
  return Promise.all(turns.map(async (turn) => (await turnOf(game, turn)).seenBy('all')));
}

describe('the history of a game in the page', () => {
  const first = playOn(start, 40, fold);
  const record = reloaded(playOn(reloaded(restated(undo(first), amongPeople)), 90, fold));

  test('tells the whole chronicle again, after an undo, a change of ruling, a reload and folding', async () => {
    const turns = await turnsOf(record);
    expect(turns.length).toBeGreaterThan(2);
    const told = turns.flatMap((moments, index) => moments.slice(index > 0 ? 1 : 0)).flatMap(({ events }) => events);
    expect(told).toEqual(record.chronicle);
  });

  test('loses only the turn that does not play as it went, and the game plays on', async () => {
    const [one, two, ...rest] = record.history;
    const history = [one, { ...two, entries: two.entries.slice(0, -1) }, ...rest];
    const opened = readRecord(writeRecord({ ...record, history })).record;
    expect((await turnsOf(opened)).map(Boolean)).toEqual([true, false, ...rest.map(() => true)]);
    expect(save(stateOf(playOn(opened, 5)))).toBe(save(stateOf(playOn(record, 5))));
  });

  test.each([
    ['is damaged', JSON.stringify({ ...JSON.parse(writeRecord(record)), history: [{ turn: 'one' }] })],
    ['is empty', writeRecord({ ...record, history: [] })],
    ['was never kept', readFileSync(new URL('../formats/samples/game-v1.json', import.meta.url), 'utf8')],
  ])('starts afresh if it %s', async (_name, text) => {
    const { record: opened } = readRecord(text);
    expect(presentOf(sessionOf(opened)).history).toEqual([
      { turn: opened.state.table.turn, save: save(opened.state), entries: [] },
    ]);
    const [moments] = await turnsOf(presentOf(playOn(opened, 3)));
    expect(moments.length).toBeGreaterThan(1);
  });
});
