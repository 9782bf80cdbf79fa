import type { GameEvent, History, State } from '../../../../engine/core.ts';
import type { Move, PlayedStep, Playthrough } from '../../../../engine/staging/core.ts';
import { isIdle } from './windows.ts';

/** A state, and the events that led to it from the one before. */
export interface Moment {
  state: State;
  events: readonly GameEvent[];
  /** The states passed through on the way, where it took several moves. */
  via?: readonly State[];
  /** All that led to it, in a whole game. */
  history?: History;
}

/** One stop on the way through a fixture. A `staged` page can be looked at but not played. */
export type Page = Moment & ({ kind: 'staged' | 'opening' } | { kind: 'step'; number: number; played: PlayedStep });

/** What a reader would notice changing. */
function appearance({ table, own }: State): string {
  const { turn, phase, storm, forces, spice, worms, players, deadLeaders, outcome, packs } = table;
  const secrets = Object.values(own).map((held) => [held.spice, held.hand, held.leaders]);
  return JSON.stringify([
    turn,
    phase,
    storm,
    forces,
    spice,
    worms,
    players,
    deadLeaders,
    outcome,
    packs.duke,
    packs.ambassadors,
    secrets,
  ]);
}

/** The passes with which a fixture gets to its first real choice. The reader is spared them. */
function preamble(steps: readonly PlayedStep[]): Move[] {
  const moves = steps[0]?.moves ?? [];
  const first = moves.findIndex(({ automatic, before, seat }) => !automatic || !isIdle(before, seat));
  return first < 0 ? moves : moves.slice(0, first);
}

function stepPage(played: PlayedStep, number: number, moves: readonly Move[]): Page {
  const events = moves.flatMap((move) => move.events);
  return { kind: 'step', number, played, state: played.state, events, via: moves.map(({ after }) => after) };
}

export function pagesOf({ staged, opening, steps }: Playthrough): Page[] {
  if (!opening) return [];
  const passes = preamble(steps);
  const state = passes.at(-1)?.after ?? opening.state;
  const changed = staged && staged.table.phase !== 'setup' && appearance(staged) !== appearance(state);
  return [
    ...(changed ? [{ kind: 'staged', state: staged, events: [] } as const] : []),
    { kind: 'opening', state, events: [opening, ...passes].flatMap(({ events }) => events) },
    ...steps.map((played, index) => stepPage(played, index + 1, played.moves.slice(index === 0 ? passes.length : 0))),
  ];
}
