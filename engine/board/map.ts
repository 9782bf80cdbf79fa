import { EngineError } from '../kernel/index.ts';
import facts from './map.json' with { type: 'json' };

export type TerritoryId = string;
/** The part of a territory in one sector: `imperial-basin:10`, or just `carthag` where there is only one. */
export type PieceId = string;
export type Terrain = 'sand' | 'rock' | 'stronghold' | 'polar-sink' | 'world';

export interface Territory {
  id: TerritoryId;
  name: string;
  terrain: Terrain;
  sheltered: boolean;
  /** Its shelter lasts only while the Shield Wall stands. */
  behindWall: boolean;
  neighbours: readonly TerritoryId[];
  pieces: readonly PieceId[];
}

export interface Piece {
  id: PieceId;
  territory: TerritoryId;
  /** 1 to 18, counterclockwise; 0 for the Polar Sink and a world, which are in none, and for an annex: ask `sectorOf`. */
  sector: number;
  /** What its Spice card places, or 0. */
  blow: number;
  neighbours: readonly PieceId[];
}

export const SECTORS = 18;
export const STORM_START = 1;
export const PLAYER_CIRCLES: readonly number[] = [2, 5, 8, 11, 14, 17];
export const POLAR_SINK = 'polar-sink';
export const CITIES: readonly TerritoryId[] = ['arrakeen', 'carthag'];

export const PIECES: readonly Piece[] = facts.pieces;
export const TERRITORIES: readonly Territory[] = facts.territories.map(
  ({ id, name, terrain, sheltered, behindWall, neighbours }) => ({
    id,
    name,
    terrain: terrain as Terrain,
    sheltered,
    behindWall,
    neighbours,
    pieces: PIECES.filter((part) => part.territory === id).map((part) => part.id),
  }),
);
export const PIECE_IDS: readonly PieceId[] = PIECES.map(({ id }) => id);
export const TERRITORY_IDS: readonly TerritoryId[] = TERRITORIES.map(({ id }) => id);
/** @rule setup.strongholds */
export const STRONGHOLDS: readonly TerritoryId[] = TERRITORIES.filter(({ terrain }) => terrain === 'stronghold').map(
  ({ id }) => id,
);

function placeApart(id: string, name: string, terrain: Terrain): Territory & Piece {
  return {
    id,
    name,
    terrain,
    sheltered: true,
    behindWall: false,
    neighbours: [],
    pieces: [id],
    territory: id,
    sector: 0,
    blow: 0,
  };
}

/** Territories that a pack may add to Arrakis. Each is one piece, in no list above; see `AddedPlaces`. */
const ANNEXES: readonly (Territory & Piece)[] = facts.annexes.map(({ id, name, terrain }) =>
  placeApart(id, name, terrain as Terrain),
);
export const ANNEX_IDS: readonly TerritoryId[] = ANNEXES.map(({ id }) => id);

/**
 * Places off Arrakis. Each is one piece with no sector and no neighbour, and is in none of the lists above.
 * @rule homeworld.not-territory
 */
const WORLDS: readonly (Territory & Piece)[] = facts.worlds.map(({ id, name }) => placeApart(id, name, 'world'));
export const WORLD_IDS: readonly TerritoryId[] = WORLDS.map(({ id }) => id);

const piecesById = new Map([...PIECES, ...ANNEXES, ...WORLDS].map((part) => [part.id, part]));
const territoriesById = new Map([...TERRITORIES, ...ANNEXES, ...WORLDS].map((land) => [land.id, land]));
const worldIds = new Set(WORLD_IDS);

/**
 * @rule homeworld.not-territory
 * @rule homeworld.not-territory.no-stronghold
 */
export function isWorld(id: string): boolean {
  return worldIds.has(id);
}

export function isAnnex(id: string): boolean {
  return ANNEX_IDS.includes(id);
}

export function isPiece(id: string): boolean {
  return piecesById.has(id);
}

export function piece(id: PieceId): Piece {
  const found = piecesById.get(id);
  if (!found) throw new EngineError(`"${id}" is not a place on the board.`);
  return found;
}

export function territory(id: TerritoryId): Territory {
  const found = territoriesById.get(id);
  if (!found) throw new EngineError(`"${id}" is not a territory.`);
  return found;
}

export function territoryOf(id: PieceId): TerritoryId {
  return piece(id).territory;
}

const COLON = ':'.charCodeAt(0);

/** As `territoryOf(at) === land`, read off the id, which is much the quicker over every stack on the board. */
export function liesIn(at: PieceId, land: TerritoryId): boolean {
  return at === land || (at.length > land.length && at.charCodeAt(land.length) === COLON && at.startsWith(land));
}

export function isStronghold(id: TerritoryId): boolean {
  return territory(id).terrain === 'stronghold';
}

/**
 * Whether a territory takes two factions at most, and shipments at the lower price.
 * @rule discovery.location-shipment
 * @rule discovery.location-capacity
 * @rule hms.stronghold
 */
export function isEnclosed(id: TerritoryId): boolean {
  return isStronghold(id) || isAnnex(id);
}

/** The sector `distance` steps counterclockwise of `sector`. */
export function sectorAfter(sector: number, distance: number): number {
  return ((sector - 1 + distance) % SECTORS) + 1;
}

/** Display names of territories, and of the pieces of those that span sectors. */
export const PLACE_NAMES: readonly { id: string; name: string }[] = [
  ...[...TERRITORIES, ...ANNEXES, ...WORLDS].map(({ id, name }) => ({ id, name })),
  ...PIECES.filter((part) => part.id !== part.territory).map((part) => ({
    id: part.id,
    name: `${territory(part.territory).name} (${part.sector})`,
  })),
];
