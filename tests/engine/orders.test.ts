import { describe, expect, test } from 'vitest';
import { createBot } from '../../engine/bots/index.ts';
import { createGame, engine, NO_ORDERS, passesUnder, topicsOf, view } from '../../engine/index.ts';

const MODES = ['basic', 'advanced'];
const SHOWS = { meta: { claims: ['auto.standing-orders'], facets: MODES } };

/** A spectator's view at every rest of a game, with each seat that is awaited there. */
function rests(mode) {
  const factions = ['atreides', 'emperor', 'harkonnen', 'guild', 'choam'];
  const { state } = createGame({
    factions,
    advanced: mode === 'advanced',
    modules: ['ix-cards'],
    seed: `orders ${mode}`,
  });
  const bot = createBot('medium', 1);
  const found = [];
  while (!state.table.outcome && state.table.turn <= 3) {
    const seen = structuredClone(view(state, null));
    found.push(...seen.question.awaiting.map((seat) => ({ seen, seat, ...seen.question })));
    const [seat] = seen.question.awaiting;
    engine.applyInPlace(state, seat, bot.act(view(state, seat)));
  }
  return found;
}

describe.each(MODES)('in the %s game', (mode) => {
  const RESTS = rests(mode);
  const passedBy = (ordersAt) => RESTS.filter(({ seen, seat }) => passesUnder(ordersAt(seen), seen, seat));
  const kinds = (found) => [...new Set(found.map(({ kind }) => kind))];

  test('with no orders, nothing is passed', SHOWS, () => {
    expect(passedBy(() => NO_ORDERS)).toEqual([]);
  });

  test('an order on one power passes its windows, unless another power shares one', SHOWS, () => {
    const id = 'emperor.auction-income';
    const topicsAt = ({ seen, seat }) => topicsOf(seen, seat, String).map((topic) => topic.id);
    const mentioning = RESTS.filter((rest) => topicsAt(rest).includes(id));
    const alone = mentioning.filter((rest) => topicsAt(rest).length === 1);
    expect(alone.length).toBeGreaterThan(0);
    expect(alone.length).toBeLessThan(mentioning.length);
    expect(passedBy(() => ({ ...NO_ORDERS, topics: [{ id, label: '' }] }))).toEqual(alone);
  });

  test('an order on every topic leaves the windows that wait for readiness', SHOWS, () => {
    const passed = passedBy(() => ({ ...NO_ORDERS, everyTopic: true }));
    expect(kinds(passed)).toContain('attempt');
    expect(passed.filter(({ window }) => window !== 'brief')).toEqual([]);
  });

  test('an order until the phase ends lapses with it', SHOWS, () => {
    const passed = passedBy(() => ({ ...NO_ORDERS, until: { turn: 2, phase: 'revival' } }));
    expect(kinds(passed)).toContain('revival');
    expect(passed.filter(({ seen: { table } }) => table.turn !== 2 || table.phase !== 'revival')).toEqual([]);
  });

  test('no order passes a bid, a turn, a plan or a traitor call', SHOWS, () => {
    const passed = passedBy(({ table: { turn, phase } }) => ({ topics: [], everyTopic: true, until: { turn, phase } }));
    for (const kind of ['auction', 'mover', 'plans', 'battle']) {
      expect(kinds(RESTS)).toContain(kind);
      expect(kinds(passed)).not.toContain(kind);
    }
  });
});
