import type { Point } from './geometry.ts';

export interface Footprint {
  /** Where it would like to stand, best first. */
  spots: readonly Point[];
  width: number;
  height: number;
}

/** A box about its centre. */
export interface Standing {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** One that has `strayed` found none of its own spots free. */
type Placed<T> = T & { x: number; y: number; strayed: boolean };

const RINGS = 12;
const DIRECTIONS = 8;
/** In token heights. */
const RING_STEP = 0.35;

/** Rings around the best spot, nearest first. */
function spillSpots({ spots: [[x, y]], height }: Footprint): Point[] {
  return Array.from({ length: RINGS * DIRECTIONS }, (_, index) => {
    const reach = (Math.floor(index / DIRECTIONS) + 1) * height * RING_STEP;
    const angle = (2 * Math.PI * index) / DIRECTIONS;
    return [x + reach * Math.sin(angle), y + reach * Math.cos(angle)];
  });
}

function settle<T extends Footprint>(token: T, placed: readonly Standing[]): Placed<T> {
  const { spots, width, height } = token;
  const isFree = ([x, y]: Point): boolean =>
    placed.every(
      (other) =>
        Math.abs(x - other.x) >= (width + other.width) / 2 || Math.abs(y - other.y) >= (height + other.height) / 2,
    );
  const own = spots.find(isFree);
  const spilt = own ? undefined : spillSpots(token).find(isFree);
  const [x, y] = own ?? spilt ?? spots[0];
  return { ...token, x, y, strayed: spilt !== undefined };
}

/** Tokens grow as the map shrinks, so each takes the first of its spots that is clear of `kept` and of earlier tokens. */
export function spread<T extends Footprint>(tokens: readonly T[], kept: readonly Standing[] = []): Placed<T>[] {
  const placed: Placed<T>[] = [];
  for (const token of tokens) placed.push(settle(token, [...kept, ...placed]));
  return placed;
}
