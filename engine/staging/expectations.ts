import { deadLeadersOf, reservesOf, spiceAt, stackAt, stormOrder, sum, totalOf } from '../board/index.ts';
import { engine } from '../instance.ts';
import { eventsFor, Game, type GameEvent, type Seat, type State } from '../kernel/index.ts';
import { Checklist } from './checklist.ts';
import { EXPECTATION_KEYS, seatEntries, type Expectation, type SeatExpectation } from './fixture.ts';
import { isAction } from './intents.ts';
import { FixtureError, piecesNamed, shortPlace, spiceCardNamed } from './places.ts';
import type { Check } from './playthrough.ts';
import { seatNamed } from './position.ts';
import { checkTold } from './told.ts';

/** Fixtures that people have written call a view's frames by their earlier name. */
const OLD_FRAMES = /^business(?=\.|$)/;

export function namesInPath(path: string): string[] {
  return path.replace(OLD_FRAMES, 'frames').split('.');
}

function valueAt(root: unknown, path: string): unknown {
  return namesInPath(path).reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], root);
}

function checkHoldings(list: Checklist, game: Game, seat: Seat, expected: SeatExpectation): void {
  const own = game.own(seat);
  const player = game.table.players[seat];
  list.same('spice', expected.spice, own.spice);
  list.sameItems('hand', expected.hand, own.hand);
  list.same('cards in hand', expected['hand-size'], own.hand.length);
  list.sameItems('traitors', expected.traitors, own.traitors);
  list.same('Traitor cards', expected['traitor-count'], own.traitors.length);
  for (const [name, forces] of Object.entries(expected.forces ?? {})) {
    const stacks = piecesNamed(name).flatMap((at) => stackAt(game, seat, at) ?? []);
    list.sameGroup(`forces in ${game.name(shortPlace(name))}`, forces, {
      ...totalOf(stacks),
      advisors: stacks[0]?.advisors,
    });
  }
  list.sameGroup('reserves', expected.reserves, reservesOf(game, seat));
  list.sameGroup('forces in the Tanks', expected.tanks, player.tanks);
  list.sameItems('living leaders', expected.leaders, own.leaders);
  list.sameItems('dead leaders', expected.dead, deadLeadersOf(game.sight(seat)));
  list.same('ally', expected.ally, player.ally);
  list.same('bribes waiting', expected.bribes, player.bribes);
  list.same("ally's spice set aside", expected.aid, own.aid);
  list.slices(expected.packs, own.packs, 'own', seat);
}

function checkKnowledge(
  list: Checklist,
  game: Game,
  seat: Seat,
  expected: SeatExpectation,
  events: readonly GameEvent[],
): void {
  const view = engine.view(game.state, seat);
  const open = view.prompts.flatMap(({ type, barred }) => (barred ? [] : type));
  for (const [types, wanted] of [
    [expected.can, true],
    [expected.cannot, false],
  ] as const) {
    for (const type of types ?? []) {
      if (!isAction(type)) throw new FixtureError(`There is no action "${type}".`);
      list.same(`may use "${type}"`, wanted ? 'yes' : 'no', open.includes(type) ? 'yes' : 'no', {
        path: `prompts.${type}`,
        seat,
      });
    }
  }
  const heard = eventsFor(game.state, events, seat).map(({ text }) => text);
  for (const phrase of expected.hears ?? [])
    list.same(`hears “${phrase}”`, 'yes', heard.some((text) => text.includes(phrase)) ? 'yes' : 'no');
  for (const phrase of expected['hears-not'] ?? []) {
    const isHeard = heard.some((text) => text.toLowerCase().includes(phrase.toLowerCase()));
    list.same(`hears “${phrase}”`, 'no', isHeard ? 'yes' : 'no');
  }
  for (const [path, value] of Object.entries(expected.sees ?? {}))
    list.same(`sees ${path}`, value, valueAt(view, path), { path: namesInPath(path).join('.'), seat, seen: true });
}

function checkPiles(list: Checklist, { table, hidden }: Game, expected: Expectation): void {
  const { 'treachery-deck': treachery, 'spice-deck': spice, 'traitor-deck-bottom': traitors } = expected;
  list.sameItems('Treachery discards', expected.discards, hidden.treacheryDiscards);
  list.sameItems('Cards out of the game', expected.removed, table.removedCards);
  list.same('Cards left for auction', expected.row, hidden.row);
  list.same('Top of the Treachery deck', treachery, hidden.treacheryDeck.slice(0, treachery?.length));
  list.same('Top of the Spice deck', spice?.map(spiceCardNamed), hidden.spiceDeck.slice(0, spice?.length));
  list.sameItems('Bottom of the Traitor deck', traitors, hidden.traitorDeck.slice(-(traitors?.length ?? 0)));
  const piles = {
    'treachery-deck': hidden.treacheryDeck,
    discards: hidden.treacheryDiscards,
    row: hidden.row,
    'spice-deck': hidden.spiceDeck,
    'spice-discards': table.spiceDiscards,
    'traitor-deck': hidden.traitorDeck,
  };
  for (const [name, pile] of Object.entries(piles))
    list.same(`Size of ${name}`, expected.sizes?.[name as keyof typeof piles], pile.length, { path: `sizes.${name}` });
}

function checkTable(list: Checklist, game: Game, expected: Expectation): void {
  const { table, state } = game;
  list.same('Turn', expected.turn, table.turn);
  list.same('Phase', expected.phase, table.phase);
  list.same('Storm sector', expected.storm, table.storm);
  if (expected['storm-order']) list.same('Storm order', expected['storm-order'], stormOrder(game));
  list.same('The Shield Wall stands', expected['shield-wall'], table.shieldWall);
  if (expected.awaiting) list.sameItems('Awaited', expected.awaiting, engine.awaiting(state));
  if (expected.question) list.same('Open question', expected.question, engine.view(state, null).question?.claim);
  for (const [name, spice] of Object.entries(expected.spice ?? {})) {
    list.same(`Spice in ${game.name(shortPlace(name))}`, spice, sum(piecesNamed(name).map((at) => spiceAt(game, at))));
  }
  list.sameItems('Winners', expected.winners, table.outcome?.winners ?? []);
  list.same('Won by', expected['won-by'], table.outcome?.claim);
  list.slices(expected.packs, { ...table.packs, ...game.hidden.packs }, 'table');
}

/** Holds a state, and the events that led to it, against what a step expects. */
export function checkExpectation(state: State, events: readonly GameEvent[], expected: Expectation): Check[] {
  const game = new Game(engine.rulesFor(state.ruleset), state);
  const list = new Checklist();
  checkTable(list, game, expected);
  checkPiles(list, game, expected);
  checkTold(list, game.rules, expected, events);
  const bySeat = seatEntries<SeatExpectation>(expected, EXPECTATION_KEYS).flatMap(([name, ofSeat]) => {
    const seat = seatNamed(game.rules, name);
    const own = new Checklist(`${game.name(seat)}: `);
    checkHoldings(own, game, seat, ofSeat);
    if (['can', 'cannot', 'hears', 'hears-not', 'sees'].some((key) => key in ofSeat))
      checkKnowledge(own, game, seat, ofSeat, events);
    return own.checks;
  });
  return [...bySeat, ...list.checks];
}
