import { expect } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { apply, engine, eventsFor, load, view } from '../../../engine/index.ts';
import { startRoom } from '../../../tools/bench/rooms/client.ts';

export const SIX = ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'];

const asSent = (value) => JSON.parse(JSON.stringify(value));

export const storedState = (store, code) => load(JSON.parse(store.read(code).text).save).state;

/** A room of people, and beside it the same game in the bare engine, where each action is played exactly once. */
export class Twin {
  bot = createBot('medium', 1);

  static async open(servers, url, game, seats) {
    const twin = new Twin();
    twin.clients = await startRoom(url, game, seats);
    twin.code = twin.clients[seats[0]].code;
    twin.state = servers.peek((store) => storedState(store, twin.code));
    twin.heard = {};
    for (const seat of seats) twin.heard[seat] = (await twin.clients[seat].snapshot()).events;
    return twin;
  }

  /** Undefined once the game is over. */
  nextTurn() {
    const [seat] = engine.awaiting(this.state);
    return seat && { seat, action: this.bot.act(view(this.state, seat)) };
  }

  send(url, { seat, action, request }) {
    return this.clients[seat].at(url).post('actions', { action, ...(request && { request }) });
  }

  play({ seat, action }) {
    const { state, events, refusal } = apply(this.state, seat, action);
    expect(refusal).toBeUndefined();
    this.state = state;
    for (const [viewer, heard] of Object.entries(this.heard)) heard.push(...eventsFor(state, events, viewer));
  }

  /** A room numbers events from its own start, which may be later than its game's. */
  expected(seat) {
    const events = this.heard[seat].map((event, index) => ({ ...event, number: index + 1 }));
    return asSent({ view: view(this.state, seat), events });
  }

  async expectShownBy(url, seats = Object.keys(this.clients)) {
    for (const seat of seats) {
      const { view, events } = await this.clients[seat].at(url).snapshot();
      expect({ view, events }).toEqual(this.expected(seat));
    }
  }
}
