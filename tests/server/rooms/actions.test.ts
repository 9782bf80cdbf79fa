import { expect, onTestFinished, test, vi } from 'vitest';
import { engine, EngineError, NO_ORDERS } from '../../../engine/index.ts';
import {
  awaitsAll,
  firstTurnIsOver,
  guestOf,
  playUntil,
  startGame,
  startServer,
  storeFile,
  until,
  type Person,
} from './harness.ts';

async function passOf(person: Person) {
  const { prompts } = (await person.look()).view!;
  return { action: { type: 'pass', prompt: prompts.find(({ type }) => type === 'pass')!.id } };
}

async function atWindow(file?: string) {
  const server = startServer({ file });
  const people = await startGame(server, 3);
  await playUntil(people, awaitsAll);
  return { server, people, code: people[0].code };
}

test('a retry succeeds and writes nothing, and its id serves nothing else', async () => {
  const { server, people, code } = await atWindow();
  const body = { request: 'once', ...(await passOf(people[0])) };
  await people[0].must('actions', body);
  const version = server.store.version(code);
  await people[0].must('actions', body);
  expect(await people[0].send('actions', { action: body.action })).toMatchObject({ refusal: { code: 'stale' } });
  expect(await people[0].post('talk', { request: 'once', text: 'Hello' })).toMatchObject({ code: 'conflict' });
  expect(server.store.version(code)).toBe(version);
  await people[1].must('actions', { request: 'once', ...(await passOf(people[1])) });
  expect((await people[0].look()).view!.question!.awaiting).toEqual(['emperor']);
});

test('an action needs a seat and its prompt id', async () => {
  const { people } = await atWindow();
  expect((await people[0].send('actions', { action: { type: 'pass' } })).message).toMatch(/action\.prompt/);
  const { action } = await passOf(people[0]);
  expect(await people[0].send('actions', { action: { ...action, answers: 7 } })).toMatchObject({ code: 'refused' });
  expect(await (await guestOf(people[0], 'Watcher')).send('actions', { action })).toMatchObject({ code: 'forbidden' });
});

test("an action that loses the race to another server's commit is played again on its result", async () => {
  const file = storeFile();
  const { server, people, code } = await atWindow(file);
  const [first, second] = [await passOf(people[0]), await passOf(people[1])];
  const { version, text } = server.store.read(code)!;
  await people[1].must('actions', second);
  const rival = server.store.read(code)!.text;
  server.store.commit(code, version + 1, { text });
  const commit = server.store.commit.bind(server.store);
  vi.spyOn(server.store, 'commit').mockImplementationOnce((...attempt) => {
    commit(code, version + 2, { text: rival });
    return commit(...attempt);
  });
  await people[0].must('actions', first);
  expect((await people[0].look()).view!.question!.awaiting).toEqual(['emperor']);
});

test("a stream hears of another server's commit", async () => {
  const file = storeFile();
  const { people } = await atWindow(file);
  const stream = await people[0].listen();
  people[1].server = startServer({ file });
  await people[1].must('actions', await passOf(people[1]));
  await until(() => expect(stream.heard.at(-1)!.data.view!.question!.awaiting).toEqual(['atreides', 'emperor']));
});

test('a fault in the engine is logged, is not told to the player, and changes nothing', async () => {
  const { server, people, code } = await atWindow();
  const [before, version, body] = [await people[0].look(), server.store.version(code), await passOf(people[0])];
  const apply = engine.apply;
  const broken = vi.spyOn(engine, 'apply');
  onTestFinished(() => broken.mockRestore());
  broken.mockImplementationOnce(() => {
    throw new EngineError('the lasgun is lost');
  });
  broken.mockImplementationOnce((...call) => {
    const played = apply(...call);
    if (played.ok) played.state.hidden.treacheryDeck.pop();
    return played;
  });
  for (const detail of [/lasgun/, /broke the position/]) {
    const failure = await people[0].send('actions', body);
    expect(failure.code).toBe('fault');
    expect(failure.message).not.toMatch(detail);
    expect(server.reports.at(-1)).toMatch(detail);
  }
  expect([await people[0].look(), server.store.version(code)]).toEqual([before, version]);
  await people[0].must('actions', body);
});

test('a damaged room is reported once and left untouched, while another carries on', async () => {
  const { server, people, code } = await atWindow();
  const [neighbour] = await startGame(server, 3);
  const stream = await people[0].listen();
  const body = await passOf(people[0]);
  const { version, text } = server.store.read(code)!;
  server.store.commit(code, version, { text: text.replace('lasgun', 'karama') });
  const damaged = server.store.read(code);
  expect(await people[0].send('actions', body)).toMatchObject({ code: 'damaged' });
  await until(() => expect(stream.heard.at(-1)).toMatchObject({ event: 'failure', data: { code: 'damaged' } }));
  expect(await people[1].look()).toMatchObject({ code: 'damaged' });
  expect(server.store.read(code)).toEqual(damaged);
  expect(server.reports).toEqual([expect.stringContaining(`Room ${code} is damaged`)]);
  await neighbour.must('talk', { text: 'Hello' });
});

test('standing orders pass within the commit that reaches their window, and are shown to their owner alone', async () => {
  const { server, people, code } = await atWindow();
  const { turn, phase } = (await people[0].look()).view!.table;
  const orders = { ...NO_ORDERS, until: { turn, phase } };
  const version = server.store.version(code)!;
  await people[1].must('orders', { orders });
  expect(server.store.version(code)).toBe(version + 1);
  expect(await people[0].look()).toMatchObject({
    orders: NO_ORDERS,
    view: { question: { awaiting: ['atreides', 'emperor'] } },
  });
  expect((await people[1].look()).orders).toEqual(orders);
  await people[1].must('orders', { orders: { ...NO_ORDERS, everyTopic: true } });
  await playUntil(people, (seen) => {
    const { routine, window, awaiting } = seen.view!.question ?? {};
    if (routine && window === 'brief') expect(awaiting).not.toContain('harkonnen');
    return firstTurnIsOver(seen);
  });
});

test("a save that rests on a closed window is settled by a member's write, and not by a read or a join", async () => {
  const { server, people, code } = await atWindow();
  const { version, text } = server.store.read(code)!;
  const record = JSON.parse(text);
  const older = JSON.parse(record.save);
  older.state.stack.at(-1).data.waiting = [];
  record.save = JSON.stringify(older);
  server.store.commit(code, version, { text: JSON.stringify(record) });
  const storedSave = () => JSON.parse(server.store.read(code)!.text).save;
  const { unsaved } = server.stored(code);
  const logged = server.store.entries(code, 'events').length;

  const { view } = await people[0].look();
  await guestOf(people[0], 'Watcher');
  expect(storedSave()).toBe(record.save);
  for (const text of ['Once', 'Twice']) await people[0].must('talk', { text });
  expect(engine.load(storedSave())).toMatchObject({ ok: true });
  expect((await people[0].look()).view).toEqual(view);
  expect(unsaved).not.toEqual([]);
  expect(server.store.entries(code, 'events')).toHaveLength(logged + unsaved.length);
});
