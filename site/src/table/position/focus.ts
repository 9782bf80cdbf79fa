import { aftermath, embassy, engine, terrorSigns, type State } from '../../../../engine/core.ts';
import { propsOf } from '../dressing/index.ts';
import { framing, type Camera } from '../map/camera.ts';
import { stateOf, type Session } from '../session/session.ts';

function spiceIn({ table }: State): string[] {
  return table.spice.map(({ at }) => at);
}

function occupiedIn({ ruleset, table }: State): string[] {
  const scene = { rules: engine.rulesFor(ruleset), table };
  const marked = {
    ...(embassy.id in table.packs && embassy.get(table).placed),
    ...(terrorSigns.id in table.packs && terrorSigns.get(table).stacks),
  };
  const ruin = aftermath.id in table.packs ? aftermath.get(table) : null;
  const props = propsOf(scene, {}).flatMap(({ at }) => at ?? []);
  return [
    ...table.forces.map(({ at }) => at),
    ...props,
    ...table.worms,
    ...Object.keys(marked),
    ...(ruin ? [ruin] : []),
  ];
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
