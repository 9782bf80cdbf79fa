import { defineTrigger, EngineError, type Game, type Scene, type Seat, type Trigger } from '../kernel/index.ts';
import { arrivesAsAdvisors, type Entrance } from './entry.ts';
import { boardEvents } from './events.ts';
import { removeOne } from './lists.ts';
import { isWorld, territoryOf, type PieceId, type TerritoryId } from './map.ts';
import { contains, sizeOf, stackAt, totalOf } from './presence.ts';
import { byHome, homesOf, pileAt, RESERVES } from './reserves.ts';
import { hasStandIn, uncover } from './stand-ins.ts';
import type { Group, Stack } from './zones.ts';

/** Some of a seat's forces in one piece, or in one home of its reserves. */
export interface Detachment extends Group {
  at: PieceId;
}

export interface Arrival extends Entrance {
  group: Group;
  /** The piece that they left; null for reserves. */
  from: PieceId | null;
}

export interface Loss {
  seat: Seat;
  group: Group;
  /** Where they stood: a piece, or the reserves. */
  at: string;
  /** Set where they were given up as a price, and are no casualties. */
  cause?: 'price';
}

/** Reactions run in this order, each rechecked when its turn comes, and each with all the arrivals that it causes. */
export const AfterArrival = defineTrigger<Arrival>('any', 'AfterArrival').inStages(
  'hazard',
  'intrusion',
  'envoy',
  'trap',
  'escort',
);
/** Fires when an explosion has laid a territory waste. */
export const AfterTerritoryDestroyed: Trigger<TerritoryId> = defineTrigger('any', 'AfterTerritoryDestroyed');
export const AfterForcesLost: Trigger<Loss> = defineTrigger('any', 'AfterForcesLost');

export function addGroup(pile: Group, { normal, elite }: Group): void {
  pile.normal += normal;
  pile.elite += elite;
}

export function takeGroup(pile: Group, { normal, elite }: Group): void {
  if (!contains(pile, { normal, elite })) throw new EngineError('More forces were taken than are there.');
  pile.normal -= normal;
  pile.elite -= elite;
}

/** The part of a detachment that its pile has to supply: a stand-in comes out of no reserves. */
function drawn(scene: Scene, seat: Seat, part: Detachment): Detachment {
  const standIn = part.elite > 0 && hasStandIn(scene, seat) && homesOf(scene, seat).includes(part.at);
  return standIn ? { ...part, elite: 0 } : part;
}

/** Lifts forces off the board, and gives their total. */
export function lift(game: Game, seat: Seat, detachments: readonly Detachment[]): Group {
  const total = totalOf(detachments);
  for (const detachment of detachments) {
    if (sizeOf(detachment) === 0) continue;
    takeGroup(pileAt(game, seat, detachment.at), drawn(game, seat, detachment));
    const stack = stackAt(game, seat, detachment.at);
    if (stack && sizeOf(stack) === 0) removeOne(game.table.forces, stack);
  }
  return total;
}

/** Sets forces down with no reaction, as at set-up. Everything else uses `arrive`. */
export function place(game: Scene, seat: Seat, at: PieceId, group: Group, advisors = false): void {
  if (sizeOf(group) === 0) return;
  const pile = at === RESERVES ? game.table.players[seat].reserves : stackAt(game, seat, at);
  if (pile) addGroup(pile, group);
  else game.table.forces.push({ seat, at, normal: group.normal, elite: group.elite, advisors });
}

export function placeFromReserves(game: Game, seat: Seat, at: PieceId, group: Group, advisors = false): void {
  place(game, seat, at, lift(game, seat, byHome(game, seat, group)), advisors);
}

/**
 * @rule q.emperor-returns
 * @rule deploy.native-deposit
 */
export function returnToReserves(scene: Scene, seat: Seat, group: Group): void {
  for (const part of byHome(scene, seat, group)) place(scene, seat, part.at, part);
}

/** The one way by which forces come to a piece during play: from wherever they are, or as a group from reserves. */
export function arrive(game: Game, entrance: Entrance, source: Group | readonly Detachment[]): void {
  const { seat, to, cause } = entrance;
  const advisors = arrivesAsAdvisors(game, entrance);
  const parts = 'normal' in source ? byHome(game, seat, source) : source;
  const group = lift(game, seat, parts);
  place(game, seat, to, group, advisors);
  const from = homesOf(game, seat).includes(parts[0].at) ? null : parts[0].at;
  AfterArrival.fire(game, { seat, to, cause, advisors, group, from });
}

/**
 * Whether an arrival enters a territory of Arrakis, rather than changing sector in one or landing on a world.
 * @rule homeworld.no-advisors
 * @rule homeworld.no-accompaniment
 */
export function isEntry({ from, to }: Arrival): boolean {
  return !isWorld(to) && (from === null || territoryOf(from) !== territoryOf(to));
}

/** A group taken from some piles in order, each giving what it can. */
export function spreadOver(piles: readonly Detachment[], group: Group): Detachment[] {
  const left = { normal: group.normal, elite: group.elite };
  return piles.map(({ at, normal, elite }) => {
    const part = { at, normal: Math.min(left.normal, normal), elite: Math.min(left.elite, elite) };
    takeGroup(left, part);
    return part;
  });
}

/**
 * What really dies with a detachment: in place of a stand-in, the forces that it stood for.
 * @rule richese.no-field.destroyed
 * @rule discovery.blow-no-field
 */
function victimsOf(game: Game, seat: Seat, doomed: Detachment, claim: string): Detachment {
  if (doomed.elite === 0 || !hasStandIn(game, seat)) return doomed;
  return { at: doomed.at, normal: doomed.normal + uncover(game, seat, doomed.at, claim), elite: 0 };
}

export function kill(game: Game, seat: Seat, doomed: Detachment, claim: string, cause?: Loss['cause']): void {
  const detachment = victimsOf(game, seat, doomed, claim);
  if (sizeOf(detachment) === 0) return;
  const group = lift(game, seat, [detachment]);
  addGroup(game.table.players[seat].tanks, group);
  game.tell(seat, boardEvents.forcesLost({ seat, group, at: detachment.at }, claim));
  AfterForcesLost.fire(game, { seat, group, at: detachment.at, cause });
}

/** @rule bg.advisor-mortal */
export function killStacks(game: Game, stacks: readonly Stack[], claim: string): void {
  for (const stack of stacks) kill(game, stack.seat, { ...stack }, claim);
}

export function areStillThere(scene: Scene, seat: Seat, detachments: readonly Detachment[]): boolean {
  return detachments.every((part) => contains(pileAt(scene, seat, part.at), drawn(scene, seat, part)));
}
