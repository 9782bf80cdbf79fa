import type { Point } from './geometry.ts';

export interface Footprint {
  /** Where it would like to stand, best first. */
  spots: readonly Point[];
  width: number;
  height: number;
}

/** One that has `strayed` found none of its own spots free. */
type Placed<T> = T & { x: number; y: number; strayed: boolean };

const RINGS = 12;
const DIRECTIONS = 8;
/** In token heights. */
const RING_STEP = 0.35;

function overlaps(a: Placed<Footprint>, b: Placed<Footprint>): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}

/** Rings around the best spot, nearest first. */
function spillSpots({ spots: [[x, y]], height }: Footprint): Point[] {
  return Array.from({ length: RINGS * DIRECTIONS }, (_, index) => {
    const reach = (Math.floor(index / DIRECTIONS) + 1) * height * RING_STEP;
    const angle = (2 * Math.PI * index) / DIRECTIONS;
    return [x + reach * Math.sin(angle), y + reach * Math.cos(angle)];
  });
}

/** Tokens grow as the map shrinks, so each takes the first of its spots that no earlier token covers. */
export function spread<T extends Footprint>(tokens: readonly T[]): Placed<T>[] {
  const placed: Placed<T>[] = [];
  for (const token of tokens) {
    const tries = [...token.spots, ...spillSpots(token)].map(([x, y], index) => ({
      ...token,
      x,
      y,
      strayed: index >= token.spots.length,
    }));
    placed.push(tries.find((attempt) => !placed.some((other) => overlaps(attempt, other))) ?? tries[0]);
  }
  return placed;
}
