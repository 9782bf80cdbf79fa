import type { Scene } from '../kernel/index.ts';
import { PIECES, territoryOf, type PieceId, type TerritoryId } from './map.ts';
import { annexesOf, type Annex } from './places.ts';
import { inStorm } from './storm.ts';

/** Each piece's neighbours, within its own territory and across a border. */
const STEPS = new Map(
  PIECES.map(({ id, territory, neighbours }) => [
    id,
    {
      within: neighbours.filter((next) => territoryOf(next) === territory),
      across: neighbours.filter((next) => territoryOf(next) !== territory),
    },
  ]),
);
const NO_STEPS = { within: [], across: [] };

/**
 * An annex and its gate are one border apart.
 * @rule hms.entry
 */
function throughGate({ place, gate }: Annex, at: PieceId): PieceId[] {
  if (at === gate) return [place];
  return at === place ? [gate] : [];
}

/**
 * How many territory borders lie between `start` and each piece within `range`, by routes that avoid the storm.
 * @rule movement.sectors
 * @rule movement.no-blocking
 * @rule movement.stronghold-limit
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
      if (distance > 0 && closed.includes(territoryOf(at))) continue;
      distances.set(at, distance);
      const { within, across } = STEPS.get(at) ?? NO_STEPS;
      for (const next of within) frontier.push(next);
      for (const next of across) beyond.push(next);
      for (const annex of annexes) beyond.push(...throughGate(annex, at));
    }
    frontier = beyond;
  }
  return distances;
}

/** Whether two pieces of one territory are both clear of the storm, and not divided by it. */
export function areJoined(scene: Scene, a: PieceId, b: PieceId): boolean {
  return distancesFrom(scene, a, 0).has(b);
}
