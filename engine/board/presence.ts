import { defineModifier, type Modifier, type Scene, type Seat } from '../kernel/index.ts';
import { CITIES, liesIn, type PieceId, type TerritoryId } from './map.ts';
import type { Group, Stack } from './zones.ts';

/** @rule richese.no-field.presence */
export function sizeOf({ normal, elite }: Group): number {
  return normal + elite;
}

export function totalOf(groups: readonly Group[]): Group {
  const total = { normal: 0, elite: 0 };
  for (const { normal, elite } of groups) {
    total.normal += normal;
    total.elite += elite;
  }
  return total;
}

export function stackAt({ table }: Scene, seat: Seat, at: PieceId): Stack | undefined {
  return table.forces.find((stack) => stack.seat === seat && stack.at === at);
}

/** The stacks in a territory: one seat's, or everybody's. */
export function stacksIn({ table }: Scene, land: TerritoryId, seat?: Seat): Stack[] {
  return table.forces.filter((stack) => (seat === undefined || stack.seat === seat) && liesIn(stack.at, land));
}

export function stacksOf({ table }: Scene, seat: Seat): Stack[] {
  return table.forces.filter((stack) => stack.seat === seat);
}

/** Whether a seat has any force in a territory, advisors included. */
export function isPresent({ table }: Scene, seat: Seat, land: TerritoryId): boolean {
  return table.forces.some((stack) => stack.seat === seat && liesIn(stack.at, land));
}

export function seatsPresent(scene: Scene, land: TerritoryId): Seat[] {
  return scene.rules.seats.filter((seat) => isPresent(scene, seat, land));
}

/**
 * Whether a stack fights, collects and holds ground.
 * @rule bg.advisor-inert
 */
export function isActive(stack: Stack): boolean {
  return !stack.advisors;
}

export function occupies({ table }: Scene, seat: Seat, land: TerritoryId): boolean {
  return table.forces.some((stack) => stack.seat === seat && isActive(stack) && liesIn(stack.at, land));
}

export function occupants({ table }: Scene, land: TerritoryId): Seat[] {
  const seats: Seat[] = [];
  for (const stack of table.forces) {
    if (liesIn(stack.at, land) && isActive(stack) && !seats.includes(stack.seat)) seats.push(stack.seat);
  }
  return seats;
}

/**
 * @rule movement.ornithopters.under-storm
 * @rule occupy.city-benefits
 * @rule occupy.city-benefits.carthag
 */
export function occupiesCity(scene: Scene, seat: Seat): boolean {
  return CITIES.some((city) => occupies(scene, seat, city));
}

export function allyOf({ table }: Scene, seat: Seat): Seat | null {
  return table.players[seat].ally;
}

/** A seat and its ally, if it has one. */
export function sideOf(scene: Scene, seat: Seat): Seat[] {
  const ally = allyOf(scene, seat);
  return ally === null ? [seat] : [seat, ally];
}

export function otherSeats({ rules }: Scene, seat: Seat): Seat[] {
  return rules.seats.filter((other) => other !== seat);
}

/** One force from a pile, an ordinary one if it has any: the least that an action on that pile could take. */
export function smallestOf({ normal }: Group): Group {
  return normal > 0 ? { normal: 1, elite: 0 } : { normal: 0, elite: 1 };
}

export function contains(pile: Group, { normal, elite }: Group): boolean {
  return normal <= pile.normal && elite <= pile.elite;
}

/** Whether two allies may share a territory, and count there as one faction. */
export const MayCoexist: Modifier<{ pair: readonly [Seat, Seat]; territory: TerritoryId }, boolean> = defineModifier(
  'any',
  'MayCoexist',
);

/** @rule occupy.coexist */
export function coexist(scene: Scene, a: Seat, b: Seat, land: TerritoryId): boolean {
  return allyOf(scene, a) === b && MayCoexist.apply(scene, { pair: [a, b], territory: land }, false);
}

/**
 * A seat, and an ally that would fight beside it in a territory.
 * @rule occupy.defeat
 * @rule occupy.advisors
 */
export function comradesOf(scene: Scene, seat: Seat, land: TerritoryId): Seat[] {
  const ally = allyOf(scene, seat);
  return ally !== null && coexist(scene, seat, ally, land) && occupies(scene, ally, land) ? [seat, ally] : [seat];
}
