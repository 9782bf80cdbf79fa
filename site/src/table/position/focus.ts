import { engine, type State } from '../../../../engine/core.ts';
import { markersOf } from '../presentation.ts';
import { framing, type Camera } from '../map/camera.ts';
import { stateOf, type Session } from '../session/session.ts';

function spiceIn({ table }: State): string[] {
  return table.spice.map(({ at }) => at);
}

function occupiedIn({ ruleset, table }: State): string[] {
  const scene = { rules: engine.rulesFor(ruleset), table };
  const marked = markersOf(scene, {}).flatMap(({ at }) => at ?? []);
  return [...table.forces.map(({ at }) => at), ...marked, ...table.worms];
}

/** One frame for all of a fixture's pages, so that the map holds still while the reader steps through them. */
export function frameFor(session: Session): Camera {
  const scripted = session.pages.map(({ state }) => state);
  const free = session.moves.length > 0 ? [stateOf(session)] : [];
  const { phase } = scripted[0].table;
  // Spice that blows after the fixture's own phase is beside its point.
  const spice = [...(phase === 'spice-blow' ? scripted : [scripted[0]]), ...free].flatMap(spiceIn);
  const states = [...scripted, ...free];
  const storms = [...new Set(states.map(({ table }) => table.storm))];
  return framing([...states.flatMap(occupiedIn), ...spice], storms.length > 1 || phase === 'storm' ? storms : []);
}
