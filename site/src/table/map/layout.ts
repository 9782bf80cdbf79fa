import type { Point } from './geometry.ts';

export interface Footprint {
  /** Where it would like to stand, best first. */
  spots: readonly Point[];
  width: number;
  height: number;
}

/** One that has `strayed` found none of its own spots free. */
type Placed<T> = T & { x: number; y: number; strayed: boolean };

const MOST_ROWS = 14;

function overlaps(a: Placed<Footprint>, b: Placed<Footprint>): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}

/** Rows below and above the best spot, nearest first. */
function spillSpots({ spots: [[x, y]], height }: Footprint): Point[] {
  return Array.from({ length: MOST_ROWS * 2 }, (_, index) => {
    const rows = (Math.floor(index / 2) + 1) * (index % 2 ? -1 : 1);
    return [x, y + rows * height * 0.52];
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
