import type { Scene } from '../kernel/index.ts';
import { piece, territoryOf, type PieceId, type TerritoryId } from './map.ts';
import { annexesOf } from './places.ts';
import { inStorm } from './storm.ts';

/**
 * How many territory borders lie between `start` and each piece within `range`, by routes that avoid the storm.
 * @rule movement.sectors
 * @rule movement.no-blocking
 * @rule movement.stronghold-limit
 * @rule hms.entry
 */
export function distancesFrom(
  scene: Scene,
  start: PieceId,
  range: number,
  closed: readonly TerritoryId[] = [],
): Map<PieceId, number> {
  const distances = new Map<PieceId, number>();
  const annexes = annexesOf(scene);
  let frontier = [start];
  for (let distance = 0; distance <= range; distance++) {
    const beyond: PieceId[] = [];
    // The frontier grows as it is walked, since crossing sectors inside a territory is free.
    for (const at of frontier) {
      if (distances.has(at) || inStorm(scene, at)) continue;
      const { territory, neighbours } = piece(at);
      if (distance > 0 && closed.includes(territory)) continue;
      distances.set(at, distance);
      for (const next of neighbours) (territoryOf(next) === territory ? frontier : beyond).push(next);
      for (const { place, gate } of annexes) {
        if (at === gate) beyond.push(place);
        else if (at === place) beyond.push(gate);
      }
    }
    frontier = beyond;
  }
  return distances;
}

/** Whether two pieces of one territory are both clear of the storm, and not divided by it. */
export function areJoined(scene: Scene, a: PieceId, b: PieceId): boolean {
  return a === b ? !inStorm(scene, a) : distancesFrom(scene, a, 0).has(b);
}
