import { defineTrigger, EngineError, type Game, type Scene, type Seat, type Trigger } from '../kernel/index.ts';
import { arrivesAsAdvisors, type Entrance } from './entry.ts';
import { counted, inWords, removeOne } from './lists.ts';
import type { PieceId } from './map.ts';
import { contains, sizeOf, stackAt, totalOf } from './presence.ts';
import { factionOf } from './sheets.ts';
import type { Group, Stack } from './zones.ts';

/** Some of a seat's forces in one piece. */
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
  /** The rule that killed them. */
  claim: string;
}

/** Reactions run in this order, each rechecked when its turn comes, and each with all the arrivals that it causes. */
export const Arrived: Trigger<Arrival> = defineTrigger('arrived', ['hazard', 'intrusion', 'tokens', 'escort']);
export const ForcesLost: Trigger<Loss> = defineTrigger('forces-lost');

/** "3 forces", "2 forces and 1 Sardaukar". */
export function describeGroup(scene: Scene, seat: Seat, { normal, elite }: Group): string {
  const ordinary = normal > 0 || elite === 0 ? [counted(normal, 'force')] : [];
  return inWords(elite > 0 ? [...ordinary, `${elite} ${factionOf(scene, seat).elite?.name}`] : ordinary);
}

export function addGroup(pile: Group, { normal, elite }: Group): void {
  pile.normal += normal;
  pile.elite += elite;
}

export function takeGroup(pile: Group, { normal, elite }: Group): void {
  if (!contains(pile, { normal, elite })) throw new EngineError('More forces were taken than are there.');
  pile.normal -= normal;
  pile.elite -= elite;
}

/** Lifts forces off the board, and gives their total. */
export function lift(game: Game, seat: Seat, detachments: readonly Detachment[]): Group {
  const total = totalOf(detachments);
  for (const detachment of detachments) {
    if (sizeOf(detachment) === 0) continue;
    const stack = stackAt(game, seat, detachment.at);
    if (!stack) throw new EngineError(`${seat} has no forces in ${detachment.at}.`);
    takeGroup(stack, detachment);
    if (sizeOf(stack) === 0) removeOne(game.table.forces, stack);
  }
  return total;
}

/** Sets forces down with no reaction, as at set-up. Everything else uses `arrive`. */
export function place(game: Game, seat: Seat, at: PieceId, group: Group, advisors = false): void {
  if (sizeOf(group) === 0) return;
  const stack = stackAt(game, seat, at);
  if (stack) addGroup(stack, group);
  else game.table.forces.push({ seat, at, normal: group.normal, elite: group.elite, advisors });
}

export function placeFromReserves(game: Game, seat: Seat, at: PieceId, group: Group, advisors = false): void {
  takeGroup(game.table.players[seat].reserves, group);
  place(game, seat, at, group, advisors);
}

/** The one way by which forces come to a piece during play: from the board, or as a group from reserves. */
export function arrive(game: Game, entrance: Entrance, source: Group | readonly Detachment[]): void {
  const { seat, to } = entrance;
  const advisors = arrivesAsAdvisors(game, entrance);
  const fromReserves = 'normal' in source;
  const group = fromReserves ? { normal: source.normal, elite: source.elite } : lift(game, seat, source);
  if (fromReserves) takeGroup(game.table.players[seat].reserves, group);
  place(game, seat, to, group, advisors);
  Arrived.fire(game, { ...entrance, advisors, group, from: fromReserves ? null : source[0].at });
}

export function kill(game: Game, seat: Seat, detachment: Detachment, claim: string): void {
  if (sizeOf(detachment) === 0) return;
  const group = lift(game, seat, [detachment]);
  addGroup(game.table.players[seat].tanks, group);
  game.say(seat, claim, `lost ${describeGroup(game, seat, group)} in ${game.name(detachment.at)}.`);
  ForcesLost.fire(game, { seat, group, claim });
}

/** @rule bg.advisor-mortal */
export function killStacks(game: Game, stacks: readonly Stack[], claim: string): void {
  for (const stack of stacks) kill(game, stack.seat, { ...stack }, claim);
}

export function areOnBoard(scene: Scene, seat: Seat, detachments: readonly Detachment[]): boolean {
  const isThere = (part: Detachment): boolean =>
    contains(stackAt(scene, seat, part.at) ?? { normal: 0, elite: 0 }, part);
  return detachments.length > 0 && detachments.every(isThere);
}
