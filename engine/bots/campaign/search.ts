import {
  arrivesAsAdvisors,
  distinct,
  fieldedStacks,
  fundsWithAid,
  holdsAlly,
  inStorm,
  isActive,
  RESERVES,
  sideOf,
  reservesOf,
  sizeOf,
  stacksIn,
  territoryOf,
  type Group,
  type PieceId,
  type Stack,
  type TerritoryId,
} from '../../board/index.ts';
import { GUILD } from '../../factions/guild/sheet.ts';
import { shown, type Answers } from '../../kernel/index.ts';
import {
  arrivalRefusal,
  fareFor,
  HasMoved,
  Mover,
  reachOf,
  routeRefusal,
  victoryLands,
  type Route,
} from '../../phases/index.ts';
import { footholdIn } from '../appraisal.ts';
import { affordable, aidAnswers, stagingPost } from '../logistics.ts';
import { best, groupAnswers, type Candidate, type Mind } from '../mind.ts';
import { Outlook, type Placing } from './outlook.ts';

const SHIPMENT_SIZES = [1, 2, 3, 5, 7, 10];
/** How many shipments are followed up with every move. */
const SHORTLIST = 7;

function take(pile: Group, count: number): Group {
  const elite = Math.min(pile.elite, count);
  return { normal: count - elite, elite };
}

function withGroup(stacks: readonly Stack[], arrival: Stack): Stack[] {
  const there = stacks.find(({ at }) => at === arrival.at);
  if (!there) return [...stacks, arrival];
  const joined = { ...there, normal: there.normal + arrival.normal, elite: there.elite + arrival.elite };
  return stacks.flatMap((stack) => (stack !== there ? stack : sizeOf(joined) > 0 ? joined : []));
}

function placingOf(mind: Mind): Placing {
  return { stacks: fieldedStacks(mind, mind.seat), spice: fundsWithAid(mind.own), shipped: 0 };
}

function prizesOf(mind: Mind, outlook: Outlook): PieceId[] {
  const places = [...mind.table.spice, ...outlook.errands].map(({ at }) => at);
  return distinct([...victoryLands(mind).map((land) => footholdIn(mind, land)), ...places]).filter(
    (at) => !inStorm(mind, at) && !holdsAlly(mind, mind.seat, territoryOf(at)),
  );
}

/** Each move from a placing, scored by the placing that it leaves. Without `goals`, it tries every piece in reach. */
function movesFrom(mind: Mind, outlook: Outlook, placing: Placing, goals?: readonly PieceId[]): Candidate[] {
  const forces = [...mind.table.forces.filter(({ seat }) => seat !== mind.seat), ...placing.stacks];
  const scene = { rules: mind.rules, table: { ...mind.table, forces } };
  const prizes = goals ?? prizesOf(mind, outlook);
  const moves: Candidate[] = [];
  for (const stack of placing.stacks) {
    if (inStorm(scene, stack.at)) continue;
    const size = sizeOf(stack);
    const splits = distinct([size, size - 1, size - 3, Math.ceil(size / 2), 2]).filter((n) => n > 0 && n <= size);
    for (const to of reachOf(scene, stack).keys()) {
      const prized = prizes.includes(to);
      if (to === stack.at || (goals && !prized) || arrivalRefusal(scene, stack, to)) continue;
      const alone = stacksIn(scene, territoryOf(to)).length === 0;
      const advisors = !alone && arrivesAsAdvisors(scene, { ...stack, to, cause: 'move' });
      for (const count of prized ? splits : [size]) {
        const { normal, elite } = take(stack, count);
        const left = withGroup(placing.stacks, { ...stack, normal: -normal, elite: -elite });
        const stacks = withGroup(left, { seat: mind.seat, at: to, normal, elite, advisors });
        const answers = { from: stack.at, to, ...groupAnswers(stack, count) };
        moves.push({ score: outlook.worthOf({ ...placing, stacks }), answers });
      }
    }
  }
  return moves;
}

/** Every move, scored by what it gains over staying put. */
export function weighMoves(mind: Mind): Candidate[] {
  const [outlook, placing] = [new Outlook(mind), placingOf(mind)];
  const staying = outlook.worthOf(placing);
  return movesFrom(mind, outlook, placing).map(({ score, answers }) => ({ score: score - staying, answers }));
}

/** Every ride of a stack on a worm, which goes anywhere, by what it gains over staying put. */
export function weighRides(mind: Mind, riders: readonly Stack[]): Candidate[] {
  const [outlook, placing] = [new Outlook(mind), placingOf(mind)];
  const staying = outlook.worthOf(placing);
  return riders.flatMap((stack) => {
    const others = placing.stacks.filter(({ at }) => at !== stack.at);
    return prizesOf(mind, outlook).map((to) => ({
      score: outlook.worthOf({ ...placing, stacks: withGroup(others, { ...stack, at: to }) }) - staying,
      answers: { from: stack.at, to, ...groupAnswers(stack, sizeOf(stack)) },
    }));
  });
}

interface Landing extends Candidate {
  placing: Placing;
}

/** A way to bring forces to the board: which, from where, and how many of them are paid for. */
export interface Cargo {
  from: string;
  group: Group;
  fares: number;
  answers: Answers;
}

function cargoesFromReserves(mind: Mind, route: Route): Cargo[] {
  const reserves = reservesOf(mind, mind.seat);
  const most = affordable(mind, route, sizeOf(reserves), fundsWithAid(mind.own));
  return [...SHIPMENT_SIZES.filter((size) => size < most), most]
    .filter((size) => size > 0)
    .map((size) => ({
      from: RESERVES,
      group: take(reserves, size),
      fares: size,
      answers: groupAnswers(reserves, size),
    }));
}

/** The Guild and its ally may also ship forces that are on the board. */
function cargoesAcross(mind: Mind, to: PieceId): Cargo[] {
  if (!sideOf(mind, mind.seat).includes(GUILD)) return [];
  return fieldedStacks(mind, mind.seat).flatMap((stack) => {
    const route = { seat: mind.seat, from: stack.at, to };
    if (!isActive(stack) || inStorm(mind, stack.at) || routeRefusal(mind, route)) return [];
    const most = affordable(mind, route, sizeOf(stack), fundsWithAid(mind.own));
    return distinct([most, most - 2, Math.ceil(most / 2)])
      .filter((size) => size > 0)
      .map((size) => ({
        from: stack.at,
        group: take(stack, size),
        fares: size,
        answers: { from: stack.at, ...groupAnswers(stack, size) },
      }));
  });
}

function everyCargo(mind: Mind, to: PieceId): Cargo[] {
  const route = { seat: mind.seat, from: RESERVES, to };
  return [...(routeRefusal(mind, route) ? [] : cargoesFromReserves(mind, route)), ...cargoesAcross(mind, to)];
}

/** Shipments for one prize, scored as if they had reached it, though some must land short and walk. */
function landingsFor(mind: Mind, outlook: Outlook, prize: PieceId, only?: Cargo): Landing[] {
  const { seat } = mind;
  const to = stagingPost(mind, prize) ?? prize;
  if (only && routeRefusal(mind, { seat, from: only.from, to })) return [];
  const before = placingOf(mind);
  return (only ? [only] : everyCargo(mind, to)).flatMap(({ from, group, fares, answers }) => {
    const { cost } = fareFor(mind, { seat, from, to }, fares);
    if (cost > before.spice) return [];
    const lifted = { seat, at: from, normal: -group.normal, elite: -group.elite, advisors: false };
    const staying = from === RESERVES ? before.stacks : withGroup(before.stacks, lifted);
    const landedAt = (at: PieceId): Placing => ({
      stacks: withGroup(staying, { seat, at, ...group, advisors: false }),
      spice: before.spice - cost,
      shipped: from === RESERVES ? sizeOf(group) : 0,
    });
    const score = outlook.worthOf(landedAt(prize));
    return { score, answers: { to, ...answers, ...aidAnswers(mind, cost) }, placing: landedAt(to) };
  });
}

/** The likeliest shipments, each with the worth of where it leaves the bot after its best move, and that worth with none. */
function weighTurn(mind: Mind, only?: Cargo): { shipments: Candidate[]; unshipped: number } {
  const outlook = new Outlook(mind);
  const prizes = prizesOf(mind, outlook);
  const withBestMove = (placing: Placing): number =>
    Math.max(outlook.worthOf(placing), ...movesFrom(mind, outlook, placing, prizes).map(({ score }) => score));
  const byScore = (a: Candidate, b: Candidate): number => b.score - a.score;
  const landings = prizes.map((prize) => landingsFor(mind, outlook, prize, only).sort(byScore));
  // A large landing can pay only once some of it has moved on, so each prize also has its largest tried.
  const leaders = landings
    .flatMap((each) => each.slice(0, 1))
    .sort(byScore)
    .slice(0, SHORTLIST);
  const largest = landings
    .flatMap((each) => best(each, ({ placing }) => placing.shipped) ?? [])
    .sort(byScore)
    .slice(0, 3);
  return {
    shipments: distinct([...leaders, ...largest]).map(({ placing, answers }) => ({
      score: withBestMove(placing),
      answers,
    })),
    unshipped: withBestMove(placingOf(mind)),
  };
}

/** The likeliest shipments, of any cargo or of just one, by what each gains with the best move after it over moving alone. */
export function weighShipments(mind: Mind, only?: Cargo): Candidate[] {
  const { shipments, unshipped } = weighTurn(mind, only);
  return shipments.map(({ score, answers }) => ({ score: score - unshipped, answers }));
}

/** What the best shipment gains. */
export function gainFromShipping(mind: Mind): number {
  return Math.max(0, ...weighShipments(mind).map(({ score }) => score));
}

/** What the turn would be worth with the bot's forces in a territory as advisors, or as fighters. */
export function worthOfStance(mind: Mind, land: TerritoryId, advisors: boolean): number {
  const forces = mind.table.forces.map((stack) =>
    stack.seat === mind.seat && territoryOf(stack.at) === land ? { ...stack, advisors } : stack,
  );
  const turned = { ...mind, table: { ...mind.table, forces } };
  const hasMoved = HasMoved.has(mind, mind.seat) || shown(mind.view, Mover)?.seat === mind.seat;
  if (hasMoved || mind.table.phase !== 'shipment') return new Outlook(turned).worthOf(placingOf(turned));
  const { shipments, unshipped } = weighTurn(turned);
  return Math.max(unshipped, ...shipments.map(({ score }) => score));
}
