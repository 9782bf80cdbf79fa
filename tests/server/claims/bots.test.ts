import { describe, expect, test, vi } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { engine } from '../../../engine/index.ts';
import { Store } from '../../../tools/server/store/index.ts';
import { accepted } from '../../../tools/bench/rooms/client.ts';
import { act, beforeThePeek, fakeTimers, questionFor, table, until } from './table.ts';

const BOTS = { 'bene-gesserit': 'easy', emperor: 'easy', fremen: 'easy', guild: 'easy', harkonnen: 'easy' };
const SIX_SEATS = { ruleset: { factions: ['atreides', ...Object.keys(BOTS)] }, bots: BOTS };

const stateIn = (text) => JSON.parse(JSON.parse(text).save).state;
const movesIn = ({ counters }) => Object.values<number>(counters.actions).reduce((sum, moves) => sum + moves, 0);

/** Plays Atreides through the first turn, each time only once the bots have nothing left to do. */
async function playFirstTurn({ seats: { atreides } }) {
  const person = createBot('easy', 1);
  for (let sent = 0; ; sent++) {
    const { view } = await until(atreides, ({ view }) => view.question?.awaiting.every((seat) => !BOTS[seat]) ?? true);
    if (view.table.turn > 1 || !view.question) return sent;
    accepted(await atreides.post('actions', { action: person.act(view) }));
  }
}

describe("a room's bots", { meta: { claims: ['auto.bot-batches'], facets: ['ai'] } }, () => {
  test('commit at most a batch of moves at a time, each on the version before', async () => {
    const commit = vi.spyOn(Store.prototype, 'commit');
    await playFirstTurn(await table(SIX_SEATS, ['atreides'], { botBatch: 3 }));
    const versions = commit.mock.calls.map(([, version]) => version);
    expect(versions).toEqual(versions.map((_version, index) => index + 1));
    const totals = commit.mock.calls.map(([, , { text }]) => movesIn(stateIn(text)));
    expect(Math.max(...totals.slice(1).map((total, index) => total - totals[index]))).toBe(3);
  });

  test('answer for nobody but themselves', async () => {
    const room = await table(SIX_SEATS, ['atreides']);
    const sent = await playFirstTurn(room);
    expect(sent).toBeGreaterThan(5);
    expect(room.state().counters.actions.atreides).toBe(sent);
  });

  test('lose the swap to a commit from elsewhere, which stands, and then move once', async () => {
    fakeTimers();
    const room = await table({ save: beforeThePeek(), bots: { guild: 'easy' } }, ['atreides'], { botPauseMs: 300 });
    const [before, record] = [room.state(), room.record()];
    record.members[0].name = 'Renamed elsewhere';
    const swap = vi.spyOn(Store.prototype, 'commit');
    const { queue } = Store.prototype;
    vi.spyOn(Store.prototype, 'queue').mockImplementationOnce(function (this: Store, write, deadline) {
      room.store.commit(room.code, room.version(), { text: JSON.stringify(record) });
      swap.mockClear();
      return queue.call(this, write, deadline);
    });

    vi.advanceTimersByTime(300);
    await until(room.seats.atreides, ({ view }) => view.question.claim === 'bidding.raise');
    expect(swap.mock.results.map(({ value }) => value.status)).toEqual(['stale', 'committed']);
    expect(room.record().members[0].name).toBe('Renamed elsewhere');
    expect(movesIn(room.state())).toBe(movesIn(before) + 1);
    vi.useRealTimers();
  });

  test('drop a planned move when its person takes the seat back', async () => {
    fakeTimers();
    const { seats, version, state } = await table({ save: beforeThePeek() }, ['atreides', 'guild'], {
      botPauseMs: 300,
    });
    accepted(await seats.guild.post('seats', { type: 'stand-in', seat: 'guild', level: 'easy' }));
    await seats.guild.snapshot();
    accepted(await seats.guild.post('seats', { type: 'resume' }));
    const resumed = version();

    for (let pause = 0; pause < 5; pause++) {
      vi.advanceTimersByTime(300);
      expect((await questionFor(seats.guild)).awaiting).toEqual(['guild']);
    }
    expect(version()).toBe(resumed);
    await act(seats.guild, 'pass');
    expect(engine.awaiting(state())).toEqual(['atreides']);
    vi.useRealTimers();
  });
});
