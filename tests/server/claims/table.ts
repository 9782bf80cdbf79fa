import { onTestFinished, vi } from 'vitest';
import { save } from '../../../engine/index.ts';
import { NO_LIMITS } from '../../../tools/server/guards/limits.ts';
import { accepted, startRoom } from '../../../tools/bench/rooms/client.ts';
import { stateAfter } from '../../engine/properties/staged.ts';
import { hosted } from '../hosted.ts';

/** The monotonic clock stops too, so that the store never rests between commits on a timer that will not fire. */
export function fakeTimers(...more) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', ...more] });
  onTestFinished(() => void vi.useRealTimers());
}

export const savedAfter = (position, steps) => save(stateAfter('basic', position, steps));

/** Atreides would look at the card on the block, and the Guild may cancel that. */
export const beforeThePeek = (hand = []) =>
  savedAfter({ seats: ['atreides', 'guild'], phase: 'bidding', guild: { hand } }, [{ hold: true }]);

/** A started room on a server of its own, with a client for each of `people`. */
export async function table(game, people, rooms = {}) {
  const server = await hosted({ limits: NO_LIMITS, rooms: { botPauseMs: 0, ...rooms } });
  const seats = await startRoom(server.url, game, people);
  const { code } = seats[people[0]];
  const record = () => JSON.parse(server.store.read(code).text);
  const state = () => JSON.parse(record().save).state;
  return { ...server, seats, code, record, state, version: () => server.store.version(code) };
}

export async function actionFor(client, type, answers?) {
  const { view } = await client.snapshot();
  return { type, answers, prompt: view.prompts.find((prompt) => prompt.type === type).id };
}

export async function act(client, type, answers?) {
  accepted(await client.post('actions', { action: await actionFor(client, type, answers) }));
}

export async function questionFor(client) {
  return (await client.snapshot()).view.question;
}

/** Asks the server again and again, so it needs no timer, and works while timers are faked. */
export async function until(client, holds) {
  for (;;) {
    const snapshot = await client.snapshot();
    if (holds(snapshot)) return snapshot;
  }
}

/** The text of everything that a client's stream is sent. */
export async function overhear(client) {
  const sent = [];
  const hangUp = await client.listen((_event, json) => sent.push(json));
  onTestFinished(hangUp);
  await until(client, () => sent.length > 0);
  return { sent, hangUp };
}
