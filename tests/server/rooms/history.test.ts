import { describe, expect, test } from 'vitest';
import { replayTurn, seenByAll } from '../../../engine/internal.ts';
import { wholeViews } from '../../../site/src/review/past.ts';
import { TWINS } from '../../play/histories.ts';
import { actOn, hostRoom, Person, playUntil, rewrite, stagedGame, startServer } from './harness.ts';

const pastOf = async (person: Person, query = '') => (await person.fetch(`history${query}`)).json();

async function passUntil(people: Person[], done) {
  for (let { view } = await people[0].look(); !done(view); { view } = await people[0].look())
    await actOn(people[view.ruleset.factions.indexOf(view.question.awaiting[0])], 'pass');
}

describe('a room’s history', () => {
  test('is sent alike to a seat and to a spectator, whatever the others keep secret', async () => {
    const server = startServer();
    const sent = [];
    for (const { position, moves } of TWINS) {
      const people = await stagedGame(server, position);
      await passUntil(people, ({ question }) => question.window === null && question.awaiting.length === 2);
      for (const [seat, type, answers] of moves) await actOn(people[position.seats.indexOf(seat)], type, answers);
      const [emperor, fremen] = people;
      sent.push(await Promise.all([emperor, fremen, new Person(server, fremen.code)].map((one) => pastOf(one))));
      expect(wholeViews(sent.at(-1)[1].seen).at(-1).view).toEqual({ ...(await fremen.look()).view, prompts: [] });
    }
    expect(sent[0].slice(1)).toEqual(sent[1].slice(1));
    expect(sent[0].map((past) => ['lasgun', 'baliset'].filter((card) => JSON.stringify(past).includes(card)))).toEqual([
      ['lasgun'],
      ['baliset'],
      [],
    ]);
  });

  test('is open to all once the game is over, but for words to an ally', async () => {
    const server = startServer();
    const seats = ['emperor', 'guild', 'fremen'];
    const emperor = { ally: 'guild', hand: ['lasgun'] };
    const people = await stagedGame(server, { seats, turn: 9, phase: 'mentat', emperor, guild: { hand: ['karama'] } });
    await actOn(people[1], 'confer', { text: 'Between us.' });
    await playUntil(people, ({ view }) => view.table.outcome);
    const watcher = new Person(server, people[0].code);
    expect(await pastOf(watcher)).toMatchObject({ turns: [9, 10], turn: 10 });
    const past = await pastOf(watcher, '?turn=9');
    expect(JSON.stringify(past)).not.toMatch('Between us');
    const [{ alsoSeen }] = seenByAll(replayTurn(past.excerpt));
    expect(alsoSeen.map(({ own }) => own.hand)).toEqual([['lasgun'], ['karama'], []]);
  });

  test('harms no game if it does not lead to the save', async () => {
    const server = startServer();
    const [host] = await stagedGame(server, TWINS[0].position);
    await rewrite(host, (record) => (record.save = record.save.replace('"spice":3', '"spice":4')));
    await actOn(host, 'pass');
    expect(await pastOf(host)).toEqual({ turns: [3], turn: 3, seen: null });
    expect(server.reports).toEqual([]);
  });

  test('starts with the next move in a room that was stored without one', async () => {
    const server = startServer();
    const [host] = await stagedGame(server, TWINS[0].position);
    const { history: _history, ...record } = JSON.parse(server.store.read(host.code).text);
    const older = Object.assign(new Person(server, 'ABCDEFGH'), { cookie: host.cookie });
    server.store.create(older.code, { text: JSON.stringify(record) });
    expect((await pastOf(older)).seen).toHaveLength(1);
    await actOn(older, 'pass');
    expect((await pastOf(older)).seen).toHaveLength(2);
  });

  test('is refused in the lobby, and for a turn that it lacks', async () => {
    const server = startServer();
    expect(await pastOf(await hostRoom(server))).toMatchObject({ ok: false, code: 'conflict' });
    const [host] = await stagedGame(server, TWINS[0].position);
    expect(await pastOf(host, '?turn=4')).toMatchObject({ ok: false, code: 'bad-request' });
  });
});
