import { isPiece, piece, territory, TERRITORY_IDS, type Group, type PieceId, type SpiceCard } from '../board/index.ts';
import type { ForcesSpec } from './fixture.ts';

/** Something wrong with a fixture, as opposed to the engine. */
export class FixtureError extends Error {
  override name = 'FixtureError';
}

/** Drops the sector from a territory that has only that one, so that `carthag:11` is `carthag`. */
export function shortPlace(name: string): string {
  const [land, sector] = name.split(':');
  return sector !== undefined && isPiece(land) && piece(land).sector === Number(sector) ? land : name;
}

/** The pieces that a name stands for: one, or all those of a territory. */
export function piecesNamed(name: string): readonly PieceId[] {
  const id = shortPlace(name);
  if (isPiece(id)) return [id];
  if (TERRITORY_IDS.includes(id)) return territory(id).pieces;
  const [land] = id.split(':');
  const hint = TERRITORY_IDS.includes(land) ? `; that territory has ${territory(land).pieces.join(', ')}` : '';
  throw new FixtureError(`"${name}" is not a place on the board${hint}.`);
}

export function pieceNamed(name: string): PieceId {
  const pieces = piecesNamed(name);
  if (pieces.length > 1) throw new FixtureError(`"${name}" spans sectors; choose from ${pieces.join(', ')}.`);
  return pieces[0];
}

/** As `pieceNamed`, but a territory alone means the piece where its spice blows. */
export function spicePieceNamed(name: string): PieceId {
  return piecesNamed(name).find((at) => piece(at).blow > 0) ?? pieceNamed(name);
}

/** A card that names no place, such as a worm, goes by its own id. */
export function spiceCardNamed(name: string): SpiceCard {
  const [land] = name.split(':');
  return TERRITORY_IDS.includes(land) ? spicePieceNamed(name) : name;
}

export function groupOf(forces: ForcesSpec): Group & { advisors: boolean } {
  if (typeof forces === 'number') return { normal: forces, elite: 0, advisors: false };
  const { normal = 0, elite = 0, advisors = 0 } = forces;
  if (advisors > 0 && normal + elite > 0)
    throw new FixtureError('Advisors cannot share a territory with their own fighters.');
  return { normal: normal + advisors, elite, advisors: advisors > 0 };
}

/** The rules refused a step, or never offered it. */
export class BlockedStep extends FixtureError {}
