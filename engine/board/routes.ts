import type { Scene } from '../kernel/index.ts';
import { ANNEX_IDS, piece, PIECE_IDS, territoryOf, WORLD_IDS, type PieceId, type TerritoryId } from './map.ts';
import { annexesOf, type Annex } from './places.ts';
import { inStorm } from './storm.ts';

const PLACES = [...PIECE_IDS, ...ANNEX_IDS, ...WORLD_IDS];
const NUMBERS = new Map(PLACES.map((id, number) => [id, number]));

function numberOf(at: PieceId): number {
  return NUMBERS.get(piece(at).id) as number;
}

/** Each place's neighbours, within its own territory and across a border. Numbers are quicker to walk than ids. */
const STEPS = PLACES.map(piece).map(({ territory, neighbours }) => ({
  territory,
  within: neighbours.filter((next) => territoryOf(next) === territory).map(numberOf),
  across: neighbours.filter((next) => territoryOf(next) !== territory).map(numberOf),
}));

/**
 * An annex and its gate are one border apart.
 * @rule hms.entry
 */
function throughGate({ place, gate }: Annex, at: PieceId): PieceId | undefined {
  if (at === gate) return place;
  return at === place ? gate : undefined;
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
  const seen = new Array<boolean>(PLACES.length).fill(false);
  let frontier = [numberOf(start)];
  for (let distance = 0; distance <= range; distance++) {
    const beyond: number[] = [];
    // The frontier grows as it is walked, since crossing sectors inside a territory is free.
    for (const number of frontier) {
      if (seen[number]) continue;
      seen[number] = true;
      const at = PLACES[number];
      const { territory, within, across } = STEPS[number];
      if (inStorm(scene, at) || (distance > 0 && closed.includes(territory))) continue;
      distances.set(at, distance);
      for (const next of within) frontier.push(next);
      if (distance === range) continue;
      for (const next of across) if (!seen[next]) beyond.push(next);
      for (const annex of annexes) {
        const next = throughGate(annex, at);
        if (next) beyond.push(numberOf(next));
      }
    }
    frontier = beyond;
  }
  return distances;
}

/** Whether two pieces of one territory are both clear of the storm, and not divided by it. */
export function areJoined(scene: Scene, a: PieceId, b: PieceId): boolean {
  return distancesFrom(scene, a, 0).has(b);
}
