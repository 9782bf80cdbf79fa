import { expect, onTestFinished, test, vi } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { engine } from '../../../engine/index.ts';
import { planBatch, playBatch } from '../../../tools/server/rooms/bot-batch.ts';
import { Draft } from '../../../tools/server/rooms/draft.ts';
import { hostRoom, startGame, startServer, storeFile, until, type Person } from './harness.ts';

const onlyHostAwaited = (host: Person) =>
  until(async () => expect((await host.look()).view!.question!.awaiting).toEqual(['atreides']));

test('bots pick up after a restart, and stop for a person', async () => {
  const file = storeFile();
  const [host] = await startGame(startServer({ file, botPauseMs: 1e6 }), 1);
  expect(host.server.store.botsDue()).toEqual([host.code]);
  host.server.close();
  host.server = startServer({ file });
  await onlyHostAwaited(host);
  expect(host.server.store.botsDue()).toEqual([]);
  expect(host.server.stored(host.code).state!.counters.actions).toMatchObject({ atreides: 0, emperor: 1 });
});

test('a batch is played once, and not for a seat that a person has since taken', async () => {
  const [host] = await startGame(startServer({ botPauseMs: 1e6 }), 1);
  const draft = () => new Draft(host.server.stored(host.code), 0);
  const moves = planBatch(draft(), (level) => createBot(level, 1), 1);
  expect(moves).toHaveLength(1);
  const twice = draft();
  playBatch(twice, moves);
  expect(() => playBatch(twice, moves)).toThrow(/moved on/);
  const taken = draft();
  taken.record.places.find(({ seat }) => seat === moves[0].seat)!.bot = null;
  expect(() => playBatch(taken, moves)).toThrow(/moved on/);
});

test("a bot's fault is logged and shown, and the bots try again", async () => {
  const broken = vi.spyOn(engine, 'apply').mockImplementation(() => {
    throw new Error('out of order');
  });
  onTestFinished(() => broken.mockRestore());
  const [host] = await startGame(startServer(), 1);
  await until(async () => expect((await host.look()).room.fault).toMatch(/fault/));
  expect(host.server.reports).toEqual([expect.stringContaining('out of order')]);
  broken.mockRestore();
  await until(async () => {
    await host.must('talk', { text: 'Anybody there?' });
    expect((await host.look()).room.fault).toBeNull();
  });
  await onlyHostAwaited(host);
});

test('bots play a room to its end in bounded commits, and a watcher hears every event', async () => {
  const server = startServer({ botBatch: 8 });
  const factions = ['atreides', 'harkonnen', 'emperor', 'fremen', 'guild', 'bene-gesserit'];
  const bots = Object.fromEntries(factions.map((seat) => [seat, 'medium']));
  const host = await hostRoom(server, { ruleset: { factions }, bots });
  const { heard } = await host.listen();
  const commits = vi.spyOn(server.store, 'commit');
  await host.must('seats', { type: 'ready', ready: true });
  await until(() => expect(heard.at(-1)!.data.room?.status).toBe('over'));
  expect(server.reports).toEqual([]);
  const totals = commits.mock.calls.map(([, , { text }]) =>
    Object.values<number>(JSON.parse(JSON.parse(text!).save).state.counters.actions).reduce((sum, n) => sum + n),
  );
  expect(Math.max(...totals.slice(1).map((total, index) => total - totals[index]))).toBe(8);
  expect(heard.flatMap(({ data }) => data.events ?? [])).toEqual((await host.look()).events);
}, 60_000);
