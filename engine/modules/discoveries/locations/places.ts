import { AddedPlaces, coexist, occupants } from '../../../board/index.ts';
import { ECAZ } from '../../../factions/ecaz/sheet.ts';
import { defineRuling, type Part, type Ruling, type Scene, type Seat } from '../../../kernel/index.ts';
import { locations, newLocations } from '../state.ts';

const sharedBenefit: Ruling<'ecaz' | 'nobody'> = defineRuling({
  id: 'discovery-shared',
  claim: 'q.discovery-shared',
  question: 'Who has the benefit of a location that Ecaz shares with its ally?',
  readings: {
    ecaz: 'Ecaz has it, once.',
    nobody: 'Nobody.',
  },
  default: () => 'ecaz',
});

/**
 * The one faction that a location works for.
 * @rule q.discovery-shared
 */
export function keeperOf(scene: Scene, location: string): Seat | undefined {
  const seats = occupants(scene, location);
  if (seats.length === 1) return seats[0];
  const together = seats.length === 2 && coexist(scene, seats[0], seats[1], location);
  return together && sharedBenefit.in(scene) === 'ecaz' ? ECAZ : undefined;
}

/**
 * @rule discovery.location
 * @rule discovery.location-movement
 * @rule discovery.location-shelter
 */
const joinMap: Part = AddedPlaces.on(({ table }, _query, annexes) => [
  ...annexes,
  ...Object.entries(locations.get(table)).map(([place, gate]) => ({ place, gate })),
]);

export const places: Part[] = [locations, newLocations, sharedBenefit, joinMap];
