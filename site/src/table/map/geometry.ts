import { gateOf, piece, territory, isPiece, SECTORS, type Scene } from '../../../../engine/core.ts';
import drawing from './geometry.json' with { type: 'json' };

export type Point = readonly [x: number, y: number];
export type Box = readonly [left: number, top: number, right: number, bottom: number];

interface TerritoryShape {
  fill: string;
  label: { x: number; y: number; rotate: number; size: number; lines: string[] };
  path: string;
}

interface PieceShape {
  box: Box;
  /** Token centres that are clear of labels, best first. */
  anchors: Point[];
  spiceAt?: Point;
  /** Absent where the piece is its whole territory. */
  path?: string;
}

interface Drawing {
  territories: Record<string, TerritoryShape>;
  pieces: Record<string, PieceShape>;
  insets: Record<'sink' | 'basin' | 'strongholds', string>;
}

export const { territories: TERRITORY_SHAPES, pieces: PIECE_SHAPES, insets: INSETS } = drawing as unknown as Drawing;

export const BOARD_SIZE = 1200;
export const CENTRE = 600;
export const RADIUS = 520;
export const RIM = 554;
export const SECTOR_DEGREES = 360 / SECTORS;
const FIRST_SECTOR_DEGREES = 240;

/** Where a sector begins, counterclockwise from east. */
export function sectorStart(sector: number): number {
  return FIRST_SECTOR_DEGREES + (sector - 1) * SECTOR_DEGREES;
}

export function sectorMiddle(sector: number): number {
  return sectorStart(sector) + SECTOR_DEGREES / 2;
}

export function polar(degrees: number, radius: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return [Math.round(CENTRE + radius * Math.cos(radians)), Math.round(CENTRE - radius * Math.sin(radians))];
}

/** The outline of a sector between two radii. */
export function wedge(sector: number, inner: number, outer: number): string {
  const [from, to] = [sectorStart(sector), sectorStart(sector + 1)];
  const outward = `M${polar(from, inner)}L${polar(from, outer)}A${outer} ${outer} 0 0 0 ${polar(to, outer)}`;
  return `${outward}L${polar(to, inner)}A${inner} ${inner} 0 0 1 ${polar(from, inner)}Z`;
}

/** A place is a piece or a whole territory. */
export function outlineOf(place: string): string {
  return PIECE_SHAPES[place]?.path ?? TERRITORY_SHAPES[place].path;
}

/** Whether an id is drawn on the map, which a Homeworld is not. */
export function isPlace(id: unknown): id is string {
  return typeof id === 'string' && (Object.hasOwn(PIECE_SHAPES, id) || Object.hasOwn(TERRITORY_SHAPES, id));
}

/** Where a place is shown: an annex stands at its gate. */
export function onMap(scene: Scene, place: string): string {
  return gateOf(scene, place) ?? place;
}

export function piecesOf(place: string): readonly string[] {
  return isPiece(place) ? [piece(place).id] : territory(place).pieces;
}

/** Where a place's first token would stand. */
export function centreOf(place: string): Point {
  return PIECE_SHAPES[piecesOf(place)[0]].anchors[0];
}

export function rosette(radius: number): string {
  const points = Array.from({ length: 24 }, (_, index) => {
    const reach = index % 2 ? radius : radius * 0.84;
    const angle = (index * Math.PI) / 12;
    return `${(reach * Math.cos(angle)).toFixed(1)},${(reach * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${points.join(' ')}Z`;
}
