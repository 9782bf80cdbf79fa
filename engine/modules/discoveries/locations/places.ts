import { AddedPlaces, coexist, occupants, stormOrder } from '../../../board/index.ts';
import { ECAZ } from '../../../factions/ecaz/sheet.ts';
import { defineRuling, type Part, type Ruling, type Scene, type Seat } from '../../../kernel/index.ts';
import { CISTERN, ORGIZ } from '../catalog.ts';
import { locations, newLocations } from '../state.ts';

const sharedBenefit: Ruling<'each' | 'ecaz' | 'nobody' | 'storm-once'> = defineRuling({
  id: 'discovery-shared',
  claim: 'q.discovery-shared',
  question: 'Who has the benefit of a location that holds two factions?',
  readings: {
    each: 'Each of them.',
    ecaz: 'Ecaz, if it shares with its ally. Otherwise nobody.',
    nobody: 'Nobody.',
    'storm-once': 'Allies each have the Cistern. The storm is altered once, and Orgiz steals for one.',
  },
  default: () => 'each',
  formerly: 'ecaz',
  presets: { 'treachery-online': 'storm-once' },
});

/**
 * The factions that a location works for.
 * @rule q.discovery-shared
 */
export function keepersOf(scene: Scene, location: string): Seat[] {
  const present = occupants(scene, location);
  const seats = stormOrder(scene).filter((seat) => present.includes(seat));
  const reading = sharedBenefit.in(scene);
  if (seats.length < 2 || reading === 'each') return seats;
  const together = seats.length === 2 && coexist(scene, seats[0], seats[1], location);
  if (reading !== 'storm-once') return together && reading === 'ecaz' ? [ECAZ] : [];
  if (location === CISTERN) return together ? seats : [];
  return location === ORGIZ ? seats.slice(0, 1) : seats;
}

/**
 * Whether one occupant's use of the Testing Station is the only one for that storm.
 * @rule q.discovery-shared
 */
export function isStormAlteredOnce(scene: Scene): boolean {
  return sharedBenefit.in(scene) === 'storm-once';
}

/**
 * @rule discovery.location
 * @rule discovery.location-movement
 * @rule discovery.location-shelter
 */
const joinMap: Part = AddedPlaces.on(({ table }, _query, annexes) => {
  const gates = locations.get(table);
  for (const place in gates) annexes = [...annexes, { place, gate: gates[place] }];
  return annexes;
});

export const places: Part[] = [locations, newLocations, sharedBenefit, joinMap];
