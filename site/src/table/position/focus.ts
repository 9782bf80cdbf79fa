import type { State } from '../../../../engine/index.ts';
import { framing, type Camera } from '../map/camera.ts';

function placesIn({ table }: State): string[] {
  return [...table.forces.map(({ at }) => at), ...table.spice.map(({ at }) => at), ...table.worms];
}

/** One frame for all of these states, so that the map holds still while the reader steps through them. */
export function frameFor(states: readonly State[]): Camera {
  const storms = [...new Set(states.map(({ table }) => table.storm))];
  const stormMatters = storms.length > 1 || states[0].table.phase === 'storm';
  return framing(states.flatMap(placesIn), stormMatters ? storms : []);
}
