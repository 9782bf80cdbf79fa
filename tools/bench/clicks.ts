// Counts what a person is asked over seeded games. A Medium bot makes the person's choices. Nothing is timed.
import { createBot } from '../../engine/bots/index.ts';
import { actionAlone, biddingEvents, isEvent, seedRandom, shuffled } from '../../engine/core.ts';
import {
  engine,
  NO_ORDERS,
  offeredOrders,
  packs,
  type Action,
  type Orders,
  type Ruleset,
  type Seat,
  type State,
} from '../../engine/index.ts';
import { playableAs } from '../../engine/internal.ts';
import { Draft } from '../server/rooms/draft.ts';
import { roomForRuleset, rulesetFor } from '../server/rooms/opening.ts';
import { followOrders, PASS, play } from '../server/rooms/play.ts';
import { atMost, type Figure } from './figures.ts';

const MOST_PASSES = 8;
const MOST_KARAMA_CLICKS = 5;
const KARAMA = 'karama';
/** A card that no window is ever opened for. */
const INERT = 'shield';
const CLASSIC: Seat[] = ['atreides', 'harkonnen', 'emperor', 'fremen', 'guild', 'bene-gesserit'];

/** The table of a game, by its number. */
type Tables = (game: number) => Ruleset;

const classic: Tables = () => ({ factions: CLASSIC, advanced: true, modules: [], rulings: {} });

const everything: Tables = (game) => {
  const idsOf = (kind: string): string[] => packs.filter((pack) => pack.kind === kind).map(({ id }) => id);
  const factions = shuffled(seedRandom(`clicks ${game}`), idsOf('faction') as Seat[]).slice(0, CLASSIC.length);
  return { factions, advanced: true, modules: idsOf('module'), rulings: {} };
};

/** A count, and the turns that it was made over, for each faction. */
type Tally = Map<Seat, { count: number; turns: number }>;

function add(tally: Tally, seat: Seat, count: number, turns: number): void {
  const before = tally.get(seat) ?? { count: 0, turns: 0 };
  tally.set(seat, { count: before.count + count, turns: before.turns + turns });
}

function perTurn(counts: readonly { count: number; turns: number }[]): number {
  return counts.reduce((sum, { count }) => sum + count, 0) / counts.reduce((sum, { turns }) => sum + turns, 0);
}

function dealt(ruleset: Ruleset, game: number): State {
  const created = engine.createGame({ ...ruleset, seed: `clicks ${game}` });
  if (!created.ok) throw new Error(created.refusal.message);
  return created.state;
}

function chooser(game: number): (state: State, seat: Seat) => Action {
  const bot = createBot('medium', `clicks ${game}`);
  return (state, seat) => {
    const action = bot.act(engine.view(state, seat));
    if (!action) throw new Error(`In game ${game}, the bot for ${seat} found no action.`);
    return action;
  };
}

/** Every `pass` that six people send to a room, through the server's own `play`. */
export function roomPasses(tables: Tables, games: number, orders: Orders): Tally {
  const tally: Tally = new Map();
  for (let game = 0; game < games; game++) {
    const { record } = roomForRuleset(tables(game));
    record.started = true;
    record.places.forEach((place, index) => Object.assign(place, { member: index + 1, orders }));
    const draft = new Draft({ record, state: dealt(rulesetFor(record), game), unsaved: [] }, 0);
    const choose = chooser(game);
    followOrders(draft);
    while (!draft.game.table.outcome) {
      const [seat] = engine.awaiting(draft.game);
      const action = choose(draft.game, seat);
      const refusal = play(draft, seat, action);
      if (refusal) throw new Error(`In game ${game}: ${refusal.message}`);
      if (action.type === PASS) add(tally, seat, 1, 0);
    }
    for (const { seat } of record.places) add(tally, seat, 0, draft.game.table.turn);
  }
  return tally;
}

/** The state with a hand that has no Karama, nor a stand-in for one, but for `card` in one place. */
function holding(state: State, seat: Seat, card: string): State {
  const own = state.own[seat];
  const karamas = playableAs({ rules: engine.rulesFor(state.ruleset), table: state.table, seat, own }, KARAMA);
  // A full hand would shut the seat out of an auction that it is in, so the card takes another's place.
  const others = own.hand.map((held) => (karamas.includes(held) ? INERT : held));
  const hand = [...(others.length < 3 ? others : others.slice(0, -1)), card];
  return { ...state, own: { ...state.own, [seat]: { ...own, hand } } };
}

/** The stops that the page's own `actionAlone` makes for a Karama and not without, and a choice of payment per card. */
export function karamaClicks(tables: Tables, games: number, orders: Orders): Tally {
  const tally: Tally = new Map();
  for (let game = 0; game < games; game++) {
    const state = dealt(tables(game), game);
    const person = state.ruleset.factions[game % CLASSIC.length];
    const choose = chooser(game);
    const stops = (card: string): boolean => !actionAlone(orders, holding(state, person, card), person);
    while (!state.table.outcome) {
      const awaiting = engine.awaiting(state);
      const seat = awaiting.find((one) => one !== person) ?? person;
      const mine = seat === person;
      if (mine && state.stack.at(-1)?.kind !== 'payment' && stops(KARAMA) && !stops(INERT)) add(tally, person, 1, 0);
      const action = (mine && actionAlone(orders, state, seat)) || choose(state, seat);
      const played = engine.applyInPlace(state, seat, action);
      if (!played.ok) throw new Error(`In game ${game}: ${played.refusal.message}`);
      const bought = played.events.filter((event) => event.faction === person && isEvent(event, biddingEvents.bought));
      add(tally, person, bought.length, 0);
    }
    add(tally, person, 0, state.table.turn);
  }
  return tally;
}

function figuresOf(name: string, limit: number, offered: Tally, none: Tally): Figure[] {
  const factions = [...offered].map(([seat, count]) => ({ name: `  as ${seat}`, measured: perTurn([count]) }));
  return [
    atMost(name, perTurn([...offered.values()]), limit),
    ...factions.sort((a, b) => b.measured - a.measured),
    { name: '  with no orders', measured: perTurn([...none.values()]) },
  ];
}

export function benchClicks(games: number): Figure[] {
  return Object.entries({ 'the first six factions': classic, 'any factions and all modules': everything }).flatMap(
    ([table, tables]) => [
      ...figuresOf(
        `Passes a turn in a room, ${table}`,
        MOST_PASSES,
        roomPasses(tables, games, offeredOrders('people')),
        roomPasses(tables, games, NO_ORDERS),
      ),
      ...figuresOf(
        `Clicks that a Karama adds to a turn alone, ${table}`,
        MOST_KARAMA_CLICKS,
        karamaClicks(tables, games, offeredOrders('alone')),
        karamaClicks(tables, games, NO_ORDERS),
      ),
    ],
  );
}
