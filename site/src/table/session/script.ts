import type { GameEvent, State } from '../../../../engine/index.ts';
import type { PlayedStep, Playthrough } from '../../../../engine/staging/index.ts';

/** A state, and the events that led to it from the one before. */
export interface Moment {
  state: State;
  events: readonly GameEvent[];
  /** The states passed through on the way, where it took several moves. */
  via?: readonly State[];
}

/** One stop on the way through a fixture. A `staged` page can be looked at but not played. */
export type Page = Moment & ({ kind: 'staged' | 'opening' } | { kind: 'step'; number: number; played: PlayedStep });

/** What a reader would notice changing. */
function appearance({ table, own }: State): string {
  const { turn, phase, storm, forces, spice, worms, players, deadLeaders, outcome } = table;
  const shields = Object.values(own).map((held) => [held.spice, held.hand, held.leaders]);
  return JSON.stringify([turn, phase, storm, forces, spice, worms, players, deadLeaders, outcome, shields]);
}

export function pagesOf({ staged, opening, steps }: Playthrough): Page[] {
  if (!opening) return [];
  const changed = staged && staged.table.phase !== 'setup' && appearance(staged) !== appearance(opening.state);
  return [
    ...(changed ? [{ kind: 'staged', state: staged, events: [] } as const] : []),
    { kind: 'opening', ...opening },
    ...steps.map((played, index): Page => {
      const events = played.moves.flatMap((move) => move.events);
      return {
        kind: 'step',
        number: index + 1,
        played,
        state: played.state,
        events,
        via: played.moves.map(({ after }) => after),
      };
    }),
  ];
}
