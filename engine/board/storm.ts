import type { Scene, Seat } from '../kernel/index.ts';
import { startingWith } from './lists.ts';
import { piece, SECTORS, territory, type PieceId } from './map.ts';
import { sectorOf } from './places.ts';

/** @rule storm.polar-sink */
export function inStorm(scene: Scene, at: PieceId): boolean {
  // The Polar Sink is in sector 0, which the storm never reaches.
  return sectorOf(scene, at) === scene.table.storm;
}

/**
 * @rule storm.shelter
 * @rule card.atomics-exposure
 * @rule discovery.location-shelter
 */
export function isSheltered({ table }: Scene, at: PieceId): boolean {
  const { sheltered, behindWall } = territory(piece(at).territory);
  return sheltered && (table.shieldWall || !behindWall);
}

/**
 * How far the storm must go to reach a circle. One that it stands on has been passed, and is a whole lap away.
 * @rule game.marker-under-storm
 */
export function distanceAhead(storm: number, circle: number): number {
  return ((circle - storm + SECTORS - 1) % SECTORS) + 1;
}

/** @rule game.storm-order */
export function stormOrder({ rules, table }: Scene): Seat[] {
  const order: Seat[] = [];
  const distances: number[] = [];
  // An insertion sort: windows ask for this order at every action, and a comparator costs several times as much.
  for (const seat of rules.seats) {
    const ahead = distanceAhead(table.storm, table.players[seat].circle);
    let place = order.length;
    for (; place > 0 && distances[place - 1] > ahead; place--) {
      order[place] = order[place - 1];
      distances[place] = distances[place - 1];
    }
    order[place] = seat;
    distances[place] = ahead;
  }
  return order;
}

/** Every seat going right, starting with `first`. */
export function seatsFrom(scene: Scene, first: Seat): Seat[] {
  return startingWith(stormOrder(scene), first);
}
