import { expect, test } from 'vitest';
import { LIMITS } from '../../../tools/server/protocol.ts';
import { Person, startGame, startServer } from './harness.ts';

async function propose(from: Person, to: string[], hidden = false) {
  await from.must('deals', { type: 'propose', to, terms: 'Stay out of Carthag', private: hidden });
  return (await from.look()).deals.at(-1)!.id;
}

test('a deal is accepted once all its parties have, and then stands', async () => {
  const [first, second, third] = await startGame(startServer(), 3);
  const status = async () => (await new Person(first.server, first.code).look()).deals[0].status;
  const deal = await propose(first, ['harkonnen', 'emperor']);
  expect(await first.send('deals', { type: 'accept', deal })).toMatchObject({ code: 'forbidden' });
  await second.must('deals', { type: 'accept', deal });
  await second.must('deals', { type: 'accept', deal });
  expect(await status()).toBe('proposed');
  await third.must('deals', { type: 'accept', deal });
  expect(await status()).toBe('accepted');
  expect(await first.send('deals', { type: 'withdraw', deal })).toMatchObject({ code: 'conflict' });
});

test('a party declines, the proposer withdraws, and to an outsider a private deal does not exist', async () => {
  const [first, second, outsider] = await startGame(startServer(), 3);
  await second.must('deals', { type: 'decline', deal: await propose(first, ['harkonnen'], true) });
  const deal = await propose(first, ['harkonnen'], true);
  expect(await second.send('deals', { type: 'withdraw', deal })).toMatchObject({ code: 'forbidden' });
  expect(await outsider.send('deals', { type: 'accept', deal })).toEqual(
    await outsider.send('deals', { type: 'accept', deal: 'none' }),
  );
  await first.must('deals', { type: 'withdraw', deal });
  expect((await second.look()).deals.map(({ status }) => status)).toEqual(['declined', 'withdrawn']);
  expect((await outsider.look()).deals).toEqual([]);
});

test("deals and messages need somebody to read them, and a limit is each seat's own", async () => {
  const [first, second] = await startGame(startServer({ botPauseMs: 1e6 }), 2);
  const offer = (to: string[]) => first.send('deals', { type: 'propose', to, terms: 'Peace', private: true });
  expect((await offer(['emperor'])).message).toMatch(/bot cannot read/);
  for (const to of [[], ['atreides'], ['fremen']]) expect(await offer(to)).toMatchObject({ code: 'bad-request' });
  for (const to of [[], [first.id], [9]])
    expect(await first.send('talk', { text: 'Hi', to })).toMatchObject({ code: 'bad-request' });
  for (let made = 0; made < LIMITS.dealsPerSeat; made++) await offer(['harkonnen']);
  expect(await offer(['harkonnen'])).toMatchObject({ code: 'limit' });
  await propose(second, ['atreides']);
});
