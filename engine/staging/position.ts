import {
  addGroup,
  addSpice,
  allForces,
  areStillThere,
  byHome,
  contains,
  distanceAhead,
  distinct,
  leaderOf,
  lift,
  PiecesElsewhere,
  PilesApart,
  place,
  PLAYER_CIRCLES,
  AfterStaging,
  removeOne,
  reservesOf,
  STORM_START,
  stormOrder,
  without,
} from '../board/index.ts';
import {
  isDefinedEffect,
  isSeat,
  slicesIn,
  type Game,
  type Rules,
  type Seat,
  type Setup,
  type ZoneName,
} from '../kernel/index.ts';
import { shuffleDecks, StopAfter, Turns } from '../phases/index.ts';
import { POSITION_KEYS, seatEntries, type ForcesSpec, type Mode, type Position, type SeatPosition } from './fixture.ts';
import { FixtureError, groupOf, pieceNamed, spiceCardNamed, spicePieceNamed } from './places.ts';

export const DEFAULTS = { turn: 3, storm: 4, spice: 10, seed: 'fixture' };

function take(pile: string[], id: string, what: string): string {
  if (!pile.includes(id))
    throw new FixtureError(`No ${what} "${id}" is left to place; there are ${distinct(pile).join(', ')}.`);
  removeOne(pile, id);
  return id;
}

/** A card that is not in the deck may be one that starts apart from it. */
function takeCard(game: Game, card: string): string {
  const piles = [game.hidden.treacheryDeck, ...game.rules.all(PilesApart).map(({ pile }) => pile(game))];
  return take(piles.find((pile) => pile.includes(card)) ?? piles[0], card, 'Treachery card');
}

function putOnTop(deck: string[], ids: readonly string[], what: string): void {
  deck.unshift(...ids.map((id) => take(deck, id, what)));
}

function stageSlices(
  game: Game,
  zone: ZoneName,
  packs: Record<string, unknown>,
  values: Record<string, unknown>,
): void {
  for (const [id, value] of Object.entries(values)) {
    const slices = slicesIn(game.rules, zone);
    const slice = slices.find((each) => each.id === id);
    if (!slice)
      throw new FixtureError(
        `No pack in play keeps "${id}" there; it has ${slices.map((each) => each.id).join(', ') || 'none'}.`,
      );
    const parsed = slice.schema.safeParse(value);
    if (!parsed.success) throw new FixtureError(`"${id}": ${parsed.error.issues[0].message}.`);
    packs[id] = parsed.data;
  }
}

function stageForces(game: Game, seat: Seat, spec: SeatPosition): void {
  const { tanks } = game.table.players[seat];
  const fromReserves = (forces: ForcesSpec): ReturnType<typeof groupOf> => {
    const group = groupOf(forces);
    if (group.advisors && !game.rules.advanced) throw new FixtureError('Advisors exist only in the Advanced game.');
    const parts = byHome(game, seat, group);
    if (!areStillThere(game, seat, parts)) {
      const { normal, elite } = allForces(game.rules, seat);
      throw new FixtureError(`${seat} has only ${normal} ordinary and ${elite} starred forces in this mode.`);
    }
    lift(game, seat, parts);
    return group;
  };
  const stacks = Object.entries(spec.forces ?? {}).map(([name, forces]) => ({
    at: pieceNamed(name),
    group: fromReserves(forces),
  }));
  addGroup(tanks, fromReserves(spec.tanks ?? 0));
  if (spec.reserves !== undefined) {
    const [wanted, left] = [groupOf(spec.reserves), reservesOf(game, seat)];
    if (!contains(left, wanted)) throw new FixtureError(`${seat} has too few forces left for those reserves.`);
    addGroup(tanks, fromReserves({ normal: left.normal - wanted.normal, elite: left.elite - wanted.elite }));
  }
  for (const { at, group } of stacks) place(game, seat, at, group, group.advisors);
}

function stageLeaders(game: Game, seat: Seat, spec: SeatPosition): void {
  const { table } = game;
  const own = game.own(seat);
  const takeOwn = (leader: string): string =>
    take(table.asideLeaders.includes(leader) ? table.asideLeaders : own.leaders, leader, `leader of ${seat}`);
  for (const leader of spec.dead ?? []) {
    table.deadLeaders.push(takeOwn(leader));
    table.deaths[leader] = 1;
  }
  // A captive is another faction's leader, and a buried ghola may be.
  const takeAny = (leader: string): string => {
    const { aside, faction } = leaderOf(game, leader);
    return take(aside ? table.asideLeaders : game.own(faction).leaders, leader, 'leader');
  };
  own.buried = (spec.buried ?? []).map(takeAny);
  if (spec['revival-round'] !== undefined) own.revivalRound = spec['revival-round'];
  for (const [leader, deaths] of Object.entries(spec.deaths ?? {})) table.deaths[leaderOf(game, leader).id] = deaths;
  for (const leader of spec.captives ?? []) own.leaders.push(takeAny(leader));
}

function stageSeat(game: Game, seat: Seat, spec: SeatPosition): void {
  const { hidden, table } = game;
  const own = game.own(seat);
  own.spice = spec.spice ?? DEFAULTS.spice;
  own.hand = (spec.hand ?? []).map((card) => takeCard(game, card));
  own.traitors = (spec.traitors ?? []).map((leader) => take(hidden.traitorDeck, leader, 'Traitor card'));
  table.players[seat].bribes = spec.bribes ?? 0;
  table.players[seat].alliedOn = spec['allied-on'] ?? 0;
  table.players[seat].shownTraitors = [...(spec['shown-traitors'] ?? [])];
  if (spec.ally !== undefined) {
    table.players[seatNamed(game.rules, spec.ally)].ally = seat;
    table.players[seat].ally = spec.ally;
  }
  stageForces(game, seat, spec);
  stageLeaders(game, seat, spec);
}

/** A card that has left a pile apart, such as Richese's cache, is in the deck unless the position puts it elsewhere. */
function stageOwnSlices(game: Game, specs: Map<Seat, SeatPosition>): void {
  for (const [seat, spec] of specs) stageSlices(game, { seat }, game.own(seat).packs, spec.packs ?? {});
  for (const { cards, pile } of game.rules.all(PilesApart))
    game.hidden.treacheryDeck.push(...without(cards, pile(game)));
}

function stageEffects({ table, rules }: Game, { effects = [] }: Position): void {
  for (const { id, seat, until, value = 1 } of effects) {
    if (!isDefinedEffect(rules, id)) throw new FixtureError(`No pack in play has the effect "${id}".`);
    table.effects.push({ id, seat: seat === undefined ? null : seatNamed(rules, seat), until, value });
  }
}

export function seatNamed({ seats }: Rules, name: string): Seat {
  if (!isSeat(seats, name))
    throw new FixtureError(`"${name}" is neither a known key nor a seat; the seats are ${seats.join(', ')}.`);
  return name;
}

function stageBoard(game: Game, position: Position): void {
  const { table, hidden, rules } = game;
  const order = stormOrder(game);
  table.dialers = (position.dialers ?? [order[0], order[order.length - 1]]).map((seat) => seatNamed(rules, seat));
  table.shieldWall = position['shield-wall'] ?? true;
  if (!table.shieldWall) table.removedCards.push(take(hidden.treacheryDeck, 'family-atomics', 'Treachery card'));
  for (const [name, spice] of Object.entries(position.spice ?? {})) addSpice(game, spicePieceNamed(name), spice);
  table.removedCards.push(...(position.removed ?? []).map((card) => takeCard(game, card)));
  const blows = (position['last-blows'] ?? []).slice(0, table.lastBlows.length).map(spicePieceNamed);
  table.lastBlows.splice(0, blows.length, ...blows);
  const discarded = position['spice-discards']?.map(spiceCardNamed) ?? blows;
  table.spiceDiscards.push(...discarded.map((card) => take(hidden.spiceDeck, card, 'Spice card')));
  hidden.treacheryDiscards = (position.discards ?? []).map((card) => takeCard(game, card));
  table.lastDiscard = hidden.treacheryDiscards.at(-1) ?? null;
}

function stageDecks(game: Game, position: Position): void {
  const { hidden, table } = game;
  const { 'treachery-deck': treachery = [], 'spice-deck': spice = [], exhausted = [] } = position;
  hidden.treacheryDeck.unshift(...treachery.map((card) => takeCard(game, card)));
  putOnTop(hidden.spiceDeck, spice.map(spiceCardNamed), 'Spice card');
  putOnTop(hidden.traitorDeck, position['traitor-deck'] ?? [], 'Traitor card');
  if (exhausted.includes('treachery-deck'))
    hidden.treacheryDiscards.unshift(...hidden.treacheryDeck.splice(treachery.length));
  if (exhausted.includes('spice-deck')) table.spiceDiscards.unshift(...hidden.spiceDeck.splice(spice.length));
}

/** Read before anything is dealt, while the decks still hold every card that exists. */
function stackedTops(game: Game, { reshuffled = {} }: Position): string[][] {
  const { spiceDeck, treacheryDeck, traitorDeck } = game.hidden;
  const apart = game.rules.all(PilesApart).flatMap(({ pile }) => pile(game));
  const tops: [string[] | undefined, string[], string][] = [
    [reshuffled['spice-deck']?.map(spiceCardNamed), [...spiceDeck], 'Spice card'],
    [reshuffled['treachery-deck'], [...treacheryDeck, ...apart], 'Treachery card'],
    [reshuffled['traitor-deck'], [...traitorDeck], 'Traitor card'],
  ];
  return tops.flatMap(([top, cards, what]) => (top ? [top.map((id) => take(cards, id, what))] : []));
}

/** Seats take the circles that follow the storm, so that they are listed in storm order. */
function stageCircles({ table, rules }: Game, specs: Map<Seat, SeatPosition>): void {
  const circles = PLAYER_CIRCLES.toSorted((a, b) => distanceAhead(table.storm, a) - distanceAhead(table.storm, b));
  const free = circles.filter((circle) => ![...specs.values()].some((spec) => spec.circle === circle));
  for (const seat of rules.seats) table.players[seat].circle = specs.get(seat)?.circle ?? free.splice(0, 1)[0];
}

export const SETUP_KEYS: readonly string[] = [
  'seats',
  'modules',
  'preset',
  'rulings',
  'seed',
  'random',
  'shuffled',
  'phase',
  'treachery-deck',
  'spice-deck',
  'traitor-deck',
  'reshuffled',
  'stop-after',
];

/** Builds a position in a blank game. Unstated cards stay in a fixed order, so that a fixture never depends on luck. */
export function stagePosition(game: Game, position: Position): void {
  const { table, rules } = game;
  const specs = new Map(
    seatEntries<SeatPosition>(position, POSITION_KEYS).map(([name, spec]) => [seatNamed(rules, name), spec]),
  );
  if (position.phase === undefined) throw new FixtureError('The position needs a "phase" to start in.');
  Object.assign(game.random, position.random);
  if (position.shuffled) shuffleDecks(game);
  const stacked = stackedTops(game, position);
  if (position.phase === 'setup') {
    const extra = Object.keys(position).find((key) => key !== 'packs' && !SETUP_KEYS.includes(key));
    if (extra) throw new FixtureError(`Set-up starts a new game, so the position cannot state "${extra}".`);
  } else {
    table.phase = position.phase;
    table.turn = position.turn ?? DEFAULTS.turn;
    table.storm = position.storm ?? (table.turn === 1 && table.phase === 'storm' ? STORM_START : DEFAULTS.storm);
    stageCircles(game, specs);
    const order = stormOrder(game);
    table.forces.sort((a, b) => order.indexOf(a.seat) - order.indexOf(b.seat));
    stageOwnSlices(game, specs);
    for (const seat of order) stageSeat(game, seat, specs.get(seat) ?? {});
    stageBoard(game, position);
    stageEffects(game, position);
  }
  stageDecks(game, position);
  for (const [id, value] of Object.entries(position.packs ?? {})) {
    const zone = id in game.hidden.packs ? 'hidden' : 'table';
    if (zone === 'table' && position.phase === 'setup')
      throw new FixtureError(
        `Set-up starts a new game, so the position can stack a pack's deck but cannot state "${id}".`,
      );
    stageSlices(game, zone, game[zone].packs, { [id]: value });
  }
  // A pack's slice may hold a Traitor card, such as the loyal leader's.
  for (const card of PiecesElsewhere.apply(game, 'Traitor card', []))
    take(game.hidden.traitorDeck, card, 'Traitor card');
  if (position.phase !== 'setup') AfterStaging.fire(game);
  if (stacked.length > 0) game.random.stacked = stacked;
  if (position['stop-after']) StopAfter.set(game, null, position['stop-after']);
  game.push(Turns, null);
}

export function setupOf(position: Position, mode: Mode): Setup {
  const { seats = [], modules, preset, rulings, seed = DEFAULTS.seed } = position;
  return { factions: seats, advanced: mode === 'advanced', modules, preset, rulings, seed };
}
