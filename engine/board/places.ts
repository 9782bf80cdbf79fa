import { defineModifier, Invariants, type Modifier, type Part, type Scene } from '../kernel/index.ts';
import { isAnnex, isStronghold, piece, PIECE_IDS, STRONGHOLDS, type PieceId, type TerritoryId } from './map.ts';

/** A territory that a pack has added to Arrakis. Its only neighbour is its gate, whose sector it shares. */
export interface Annex {
  place: PieceId;
  gate: PieceId;
}

/** The annexes that are on the map just now. */
export const AddedPlaces: Modifier<void, readonly Annex[]> = defineModifier('any', 'AddedPlaces');

const NO_ANNEXES: readonly Annex[] = [];

export function annexesOf(scene: Scene): readonly Annex[] {
  return AddedPlaces.apply(scene, undefined, NO_ANNEXES);
}

/** The piece from which an annex is entered; nothing for one that is off the map, or for any other place. */
export function gateOf(scene: Scene, at: PieceId): PieceId | undefined {
  return annexesOf(scene).find(({ place }) => place === at)?.gate;
}

/**
 * @rule hms.under-storm
 * @rule hms.entry
 */
export function sectorOf(scene: Scene, at: PieceId): number {
  // Only a place with no sector of its own can be an annex.
  return piece(at).sector || piece(gateOf(scene, at) ?? at).sector;
}

/** Whether the first storm has yet to finish, until when forces may wait in an annex that is not yet placed. */
export function isOpening({ table }: Scene): boolean {
  return table.phase === 'setup' || (table.turn === 1 && table.phase === 'storm');
}

export const annexesAreOnTheMap: Part = Invariants.add((game) => {
  const lost = game.table.forces.find(({ at }) => isAnnex(at) && gateOf(game, at) === undefined);
  return lost && !isOpening(game) ? `${lost.at} is not on the map` : undefined;
});

/** Every piece of Arrakis that forces could come to. */
export function placesOf(scene: Scene): readonly PieceId[] {
  const added = annexesOf(scene);
  return added.length === 0 ? PIECE_IDS : [...PIECE_IDS, ...added.map(({ place }) => place)];
}

/**
 * The five strongholds of the map, and any that a pack adds.
 * @rule hms.stronghold
 * @rule discovery.only-jacurutu-counts
 */
export function strongholdsInPlay(scene: Scene): readonly TerritoryId[] {
  let lands = STRONGHOLDS;
  for (const { place } of annexesOf(scene)) if (isStronghold(place)) lands = [...lands, place];
  return lands;
}
