import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Store } from '../../../tools/server/store/index.ts';
import { accepted, RoomClient } from '../../../tools/bench/rooms/client.ts';
import { openings } from '../../../tools/bench/rooms/saves.ts';
import { LONG_RUN } from '../../../tools/long-run.ts';
import { useServers } from './servers.ts';
import { SIX, storedState, Twin } from './twin.ts';

const ROOMS = 3;
const KILLS = LONG_RUN ? 50 : 8;
const PATIENTLY = { timeout: 30_000, interval: 5 };

/** Acts as fast as the server answers, until a request gets no answer. */
async function playUntilCutOff(room, url, onAcknowledged) {
  for (let turn = room.twin.nextTurn(); turn; turn = room.twin.nextTurn()) {
    room.unanswered = { ...turn, request: randomUUID() };
    const reply = await room.twin.send(url, room.unanswered).catch(() => undefined);
    if (!reply) return;
    acknowledge(room, reply);
    onAcknowledged();
  }
}

function acknowledge(room, reply) {
  expect(reply).toEqual({ ok: true });
  room.twin.play(room.unanswered);
  [room.acknowledged, room.unanswered] = [room.unanswered, undefined];
}

async function startBots(url) {
  const host = new RoomClient(url);
  const bots = Object.fromEntries(SIX.map((seat) => [seat, 'easy']));
  await host.create({ name: 'Host', ruleset: { factions: SIX }, bots });
  accepted(await host.post('seats', { type: 'ready', ready: true }));
  return host.code;
}

/** Kills the server at a moment that differs from round to round, while every room has a request on its way. */
async function playAndKill(server, rooms, round) {
  let [acknowledged, onEnough] = [0, undefined];
  const enough = new Promise((resolve) => (onEnough = resolve));
  const playing = Promise.all(
    rooms.map((room) => playUntilCutOff(room, server.url, () => ++acknowledged > round % 7 && onEnough())),
  );
  await Promise.race([enough, playing]);
  // Half of the kills follow hard on an acknowledgement, and half land wherever the server has got to.
  if (round % 2) await sleep(round % 9);
  await server.kill();
  await playing;
  expect(rooms.some(({ unanswered }) => unanswered)).toBe(true);
}

async function expectNothingLost(room, url, seat) {
  const { twin, acknowledged, unanswered } = room;
  if (unanswered) acknowledge(room, await twin.send(url, unanswered));
  await twin.expectShownBy(url, [seat]);
  // Only now, since it would have put back a lost action. If it is played twice, the next comparison fails.
  if (acknowledged) expect(await twin.send(url, acknowledged)).toEqual({ ok: true });
}

describe('a server killed in mid-game', () => {
  const servers = useServers();

  test(
    'loses no acknowledged action and repeats none, through kill after kill',
    { meta: { claims: ['auto.exactly-once'], facets: ['recovery'] }, timeout: 300_000 },
    async () => {
      let server = await servers.start();
      const rooms = [];
      for (const { save, seats } of openings(ROOMS))
        rooms.push({ twin: await Twin.open(servers, server.url, { save }, seats) });
      await startBots(server.url);

      for (let round = 0; round < KILLS; round++) {
        await playAndKill(server, rooms, round);
        server = await servers.start();
        for (const room of rooms)
          await expectNothingLost(room, server.url, room.twin.state.ruleset.factions[round % 6]);
      }

      for (const { twin } of rooms) await twin.expectShownBy(server.url);
      await server.kill();
      for (const { twin } of rooms) expect(servers.peek((store) => storedState(store, twin.code))).toEqual(twin.state);
    },
  );
});

describe('bots', () => {
  const servers = useServers();

  test(
    'pick up after each kill, though nobody asks for their room',
    { meta: { claims: ['auto.bot-batches'], facets: ['recovery'] } },
    async () => {
      let server = await servers.start();
      const code = await startBots(server.url);
      const store = new Store(servers.file);
      onTestFinished(() => store.close());
      for (let round = 0; round < 3; round++) {
        await server.kill();
        const stopped = store.version(code);
        expect(store.botsDue()).toEqual([code]);
        server = await servers.start();
        await expect.poll(() => store.version(code), PATIENTLY).toBeGreaterThan(stopped + 1);
      }
      const { room, events } = await new RoomClient(server.url, code).snapshot();
      expect(room.fault).toBeNull();
      expect(events.map(({ number }) => number)).toEqual(events.map((_event, index) => index + 1));
    },
  );
});
