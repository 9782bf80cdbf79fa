import { expect, test, vi } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { apply, createGame, engine, eventsFor, NO_ORDERS, view } from '../../../engine/index.ts';
import { accepted, RoomClient } from '../../../tools/bench/rooms/client.ts';
import { overhear, table, until } from './table.ts';

const SEATS = ['atreides', 'harkonnen', 'bene-gesserit', 'guild'];
const SETUP = { factions: SEATS, advanced: true, rulings: { 'confirm-payment': 'always' } };
const FIELDS = ['cursor', 'deals', 'events', 'orders', 'room', 'talk', 'view', 'waits'];
/** What the first two seats tell each other, and what the first tells only the server. */
const [WHISPER, PACT, ORDER] = ['Meet me at Arrakeen.', 'Five spice for silence.', 'My own standing order.'];

/** The server writes a view's table first. */
const textOf = (shown) => JSON.stringify({ table: undefined, ...shown });

const newBot = () => createBot('medium', 1);

/** Bots often win by the second turn, before there is much to hide. */
function longGameSeed() {
  for (let attempt = 0; ; attempt++) {
    const seed = `a seed that nobody may be sent ${attempt}`;
    const [{ state }, bot] = [createGame({ ...SETUP, seed }), newBot()];
    while (!state.table.outcome) {
      if (state.table.turn === 6) return seed;
      const [seat] = engine.awaiting(state);
      expect(engine.applyInPlace(state, seat, bot.act(view(state, seat))).ok).toBe(true);
    }
  }
}

/** Plays to the end in the room and in the engine alike, and notes all that the engine would let each viewer see. */
async function playInStep(seats, opening, viewers) {
  const bot = newBot();
  for (let { state, events } = opening; ;) {
    for (const viewer of viewers) {
      viewer.views.add(textOf(view(state, viewer.seat)));
      viewer.events.push(...eventsFor(state, events, viewer.seat));
    }
    const [seat] = engine.awaiting(state);
    if (!seat) return { state };
    const action = bot.act(view(state, seat));
    accepted(await seats[seat].post('actions', { action }));
    ({ state, events } = apply(state, seat, action));
  }
}

test(
  'over a whole game, each seat and a spectator are sent their own share and nothing else',
  { meta: { claims: ['secrecy.hidden'] } },
  async () => {
    const seed = longGameSeed();
    vi.spyOn(engine, 'createGame').mockImplementation((asked) => createGame({ ...asked, seed }));
    const room = await table({ ruleset: SETUP }, SEATS);
    const { atreides } = room.seats;
    const viewers = [];
    for (const seat of [...SEATS, null]) {
      const client = room.seats[seat] ?? new RoomClient(room.url, room.code);
      viewers.push({ seat, client, views: new Set(), events: [], ...(await overhear(client)) });
    }
    const harkonnen = (await room.seats.harkonnen.snapshot()).room.you;
    accepted(await atreides.post('talk', { text: WHISPER, to: [harkonnen] }));
    accepted(await atreides.post('deals', { type: 'propose', to: ['harkonnen'], terms: PACT, private: true }));
    accepted(await atreides.post('orders', { orders: { ...NO_ORDERS, topics: [{ id: 'none', label: ORDER }] } }));

    const { state } = await playInStep(room.seats, createGame({ ...SETUP, seed }), viewers);
    expect(room.state()).toEqual(state);
    expect(state.table.turn).toBeGreaterThan(5);
    const hashes = room.record().members.flatMap(({ tokens, recovery }) => [...tokens, recovery]);
    const nobodys = [seed, String(state.random.key[0]), 'treacheryDeck"', 'spiceDeck"', 'traitorDeck"', ...hashes];

    for (const { seat, client, views, events, sent } of viewers) {
      const last = await until(client, ({ cursor }) => sent.at(-1).includes(cursor) || sent.at(-2).includes(cursor));
      const updates = sent.map((json) => JSON.parse(json));
      const all = (field) => [...updates, last].flatMap((update) => update[field] ?? []);
      const strange = (shown, allowed) => shown.filter((one) => !allowed.has(textOf(one)));

      expect([...new Set(updates.flatMap(Object.keys))].sort()).toEqual(FIELDS);
      expect(all('view').length).toBeGreaterThan(50);
      expect(strange(all('view'), views)).toEqual([]);
      expect(all('events')).toEqual([...events, ...events]);

      const text = sent.join() + JSON.stringify(last);
      const own = { atreides: [WHISPER, PACT, ORDER], harkonnen: [WHISPER, PACT] }[seat] ?? [];
      expect([WHISPER, PACT, ORDER, ...nobodys].filter((secret) => text.includes(secret))).toEqual(own);
    }
  },
);
