import {
  defineModifier,
  defineTrigger,
  Invariants,
  watched,
  type Game,
  type Invariant,
  type Modifier,
  type Part,
  type Rules,
  type Trigger,
  type Watch,
} from '../kernel/index.ts';
import { allForces, everyTreacheryCard, PilesApart, spiceCards, traitorCards } from './components.ts';
import { without } from './lists.ts';
import { isWorld, liesIn, PLAYER_CIRCLES, territoryOf } from './map.ts';
import { allyOf, sizeOf, stacksOf, totalOf } from './presence.ts';
import { homesOf, reservesOf } from './reserves.ts';
import { leaderDiscs } from './sheets.ts';
import { EscrowOwed } from './spice.ts';
import { hasStandIn } from './stand-ins.ts';

export type PieceKind = 'Treachery card' | 'Spice card' | 'Traitor card' | 'leader';

/** Pieces that a pack or a frame keeps outside the board's zones. */
export const PiecesElsewhere: Modifier<PieceKind, string[], Game> = defineModifier('any', 'PiecesElsewhere');

/** Shows every zone in which one kind of piece may lie. */
type Zones = (game: Game, to: Pick<Watch, 'seeAll'>) => void;

function miscount(game: Game, kind: PieceKind, expected: readonly string[], zones: Zones): string | undefined {
  const surplus = new Map<string, number>();
  for (const id of expected) surplus.set(id, (surplus.get(id) ?? 0) - 1);
  zones(game, { seeAll: (ids) => ids.forEach((id) => surplus.set(id, (surplus.get(id) ?? 0) + 1)) });
  for (const [id, extra] of surplus) {
    if (extra < 0) return `the ${kind} "${id}" is missing`;
    if (extra > 0)
      return expected.includes(id) ? `the ${kind} "${id}" is there too often` : `"${id}" is no ${kind} of this game`;
  }
  return undefined;
}

function eachOnce(kind: PieceKind, expected: (rules: Rules) => readonly string[], onBoard: Zones): Invariant {
  const zones: Zones = (game, to) => {
    onBoard(game, to);
    to.seeAll(PiecesElsewhere.apply(game, kind, []));
  };
  return watched(zones, (game) => miscount(game, kind, expected(game.rules), zones));
}

const everyPieceOnce: Invariant[] = [
  eachOnce('Treachery card', everyTreacheryCard, (game, to) => {
    const { rules, table, hidden } = game;
    to.seeAll(hidden.treacheryDeck);
    to.seeAll(hidden.treacheryDiscards);
    to.seeAll(hidden.row);
    to.seeAll(table.removedCards);
    for (const { pile } of rules.all(PilesApart)) to.seeAll(pile(game));
    for (const seat of rules.seats) to.seeAll(game.own(seat).hand);
  }),
  eachOnce('Spice card', spiceCards, ({ table, hidden }, to) => {
    to.seeAll(hidden.spiceDeck);
    to.seeAll(table.spiceDiscards);
  }),
  eachOnce('Traitor card', traitorCards, (game, to) => {
    to.seeAll(game.hidden.traitorDeck);
    for (const seat of game.rules.seats) to.seeAll(game.own(seat).traitors);
  }),
  eachOnce('leader', leaderDiscs.in, (game, to) => {
    to.seeAll(game.table.deadLeaders);
    to.seeAll(game.table.asideLeaders);
    for (const seat of game.rules.seats) {
      const { leaders, buried } = game.own(seat);
      to.seeAll(leaders);
      to.seeAll(buried);
    }
  }),
];

function circles({ rules, table }: Game, watch: Watch): void {
  for (const seat of rules.seats) watch.see(table.players[seat] ? table.players[seat].circle : null);
}

function forces(game: Game, watch: Watch): void {
  for (const seat of game.rules.seats) {
    const { reserves, tanks } = game.table.players[seat];
    watch.see(reserves.normal);
    watch.see(reserves.elite);
    watch.see(tanks.normal);
    watch.see(tanks.elite);
  }
  for (const { seat, at, normal, elite, advisors } of game.table.forces) {
    watch.see(seat);
    watch.see(at);
    watch.see(normal);
    watch.see(elite);
    watch.see(advisors);
  }
}

function everyoneSeated({ rules, table }: Game): string | undefined {
  const missing = rules.seats.find((seat) => !table.players[seat]);
  if (missing) return `${missing} is missing from the table`;
  const taken = rules.seats.map((seat) => table.players[seat].circle);
  return without(taken, PLAYER_CIRCLES).length === 0
    ? undefined
    : `each seat needs its own circle, of ${PLAYER_CIRCLES.join(', ')}`;
}

function forcesAddUp(game: Game): string | undefined {
  for (const seat of game.rules.seats) {
    const { reserves, tanks } = game.table.players[seat];
    const stacks = stacksOf(game, seat);
    const piles = [reserves, tanks, ...stacks];
    const [found, expected] = [totalOf(piles), allForces(game.rules, seat)];
    if (hasStandIn(game, seat)) found.elite = reservesOf(game, seat).elite + tanks.elite;
    if (piles.some((pile) => pile.normal < 0 || pile.elite < 0)) return `${seat} has more forces in use than it owns`;
    if (found.normal !== expected.normal || found.elite !== expected.elite) {
      return `${seat} has ${found.normal} ordinary and ${found.elite} starred forces, not ${expected.normal} and ${expected.elite}`;
    }
    for (const stack of stacks) {
      if (isWorld(stack.at) && !game.rules.seats.some((native) => homesOf(game, native).includes(stack.at)))
        return `${stack.at} is not in this game`;
      if (sizeOf(stack) === 0) return `${seat} has an empty stack in ${stack.at}`;
      const land = territoryOf(stack.at);
      const beside = stacks.filter((other) => other !== stack && liesIn(other.at, land));
      if (beside.some(({ at }) => at === stack.at)) return `${seat} has two stacks in ${stack.at}`;
      if (beside.some(({ advisors }) => advisors !== stack.advisors))
        return `${seat} mixes advisors and fighters in ${stack.at}`;
    }
  }
  return undefined;
}

function promisesAreCovered(game: Game): string | undefined {
  for (const seat of game.rules.seats) {
    const { spice, aid, hand, escrow } = game.own(seat);
    if (spice < 0 || aid < 0 || escrow.spice < 0) return `${seat} has negative spice`;
    if (escrow.spice > spice || (escrow.cards.length > 0 && without(escrow.cards, hand).length > 0))
      return `${seat} has promised more than it holds`;
    if (escrow.spice !== EscrowOwed.apply(game, seat, 0))
      return `the spice that ${seat} has in escrow is not what it has promised`;
    if (aid > 0 && allyOf(game, seat) === null) return `${seat} has aid but no ally`;
  }
  return undefined;
}

function alliancesAreMutual(game: Game): string | undefined {
  const lone = game.rules.seats.find((seat) => {
    const ally = allyOf(game, seat);
    return ally !== null && (ally === seat || allyOf(game, ally) !== seat);
  });
  return lone && `the alliance of ${lone} is not mutual`;
}

export const boardInvariants: Part = Invariants.add(
  watched(circles, everyoneSeated),
  ...everyPieceOnce,
  watched(forces, forcesAddUp),
  promisesAreCovered,
  alliancesAreMutual,
);

/** Fires once a position has been staged by hand, for packs to fill in what follows from it. */
export const AfterStaging: Trigger<void> = defineTrigger('any', 'AfterStaging');
