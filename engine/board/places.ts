import { defineModifier, type Modifier, type Scene } from '../kernel/index.ts';
import { isStronghold, PIECE_IDS, STRONGHOLDS, type PieceId, type TerritoryId } from './map.ts';

/** Places on Arrakis that a pack adds to the map, as far as they are there just now. */
export const AddedPlaces: Modifier<void, readonly PieceId[]> = defineModifier('added-places');

const NO_PLACES: readonly PieceId[] = [];

/** Every piece of Arrakis that forces could come to. */
export function placesOf(scene: Scene): readonly PieceId[] {
  const added = AddedPlaces.apply(scene, undefined, NO_PLACES);
  return added.length === 0 ? PIECE_IDS : [...PIECE_IDS, ...added];
}

/** The five strongholds of the map, and any that a pack adds. */
export function strongholdsInPlay(scene: Scene): readonly TerritoryId[] {
  const added = AddedPlaces.apply(scene, undefined, NO_PLACES);
  return added.length === 0 ? STRONGHOLDS : [...STRONGHOLDS, ...added.filter(isStronghold)];
}
