import type { Viewer } from './events.ts';
import { Frames, type Shows } from './frames.ts';
import type { Game } from './game.ts';
import { Glance } from './glance.ts';
import { promptsFor, type Prompt } from './prompts.ts';
import { openQuestion, type Asking } from './run.ts';
import { isSeat } from './seats.ts';
import type { Own, Ruleset, Seat, Table } from './state.ts';

/** What play is waiting for. The same for every viewer. */
export interface OpenQuestion {
  /** The kind of frame that asks, and its step. */
  kind: string;
  step: string;
  title: string;
  claim: string;
  window: 'brief' | 'ready' | null;
  /** Whether a standing order may pass it. */
  routine: boolean;
  awaiting: readonly Seat[];
}

/** All that one viewer may know. It shares objects with the state that it came from: read it, never change it. */
export interface View {
  ruleset: Ruleset;
  seat: Viewer;
  table: Table;
  /** Null for a spectator. */
  own: Own | null;
  /** What each open frame shows, by kind; of two nested frames of one kind, the inner. `shown` reads one with its type. */
  frames: Record<string, unknown>;
  /** Null once the game is over. */
  question: OpenQuestion | null;
  prompts: Prompt[];
}

/** What a frame shows in a view; nothing, while it is not open. */
export function shown<Shown>(view: Pick<View, 'frames'>, { kind }: Shows<Shown>): Shown | undefined {
  return (view instanceof Glance ? view.shown(kind) : view.frames[kind]) as Shown | undefined;
}

function questionOf(game: Game, { frame, question, awaiting }: Asking): OpenQuestion {
  return {
    kind: frame.kind,
    step: frame.step,
    title: question.title(game, frame.data),
    claim: question.claim,
    window: question.window ?? null,
    routine: question.routine ?? false,
    awaiting,
  };
}

/**
 * Builds a view from the public zone and the viewer's own, and from nothing else but what frames choose to show.
 * @rule secrecy.hidden
 * @rule auto.reads-never-write
 * @rule cancel.pure-checks
 */
export function viewOf(game: Game, viewer: string | null): View {
  const { ruleset, table, stack } = game.state;
  const seat = isSeat(ruleset.factions, viewer) ? viewer : null;
  const frames: Record<string, unknown> = {};
  for (const { kind, data } of stack) {
    const part = game.rules.get(Frames, kind).show?.(game, data as never, seat);
    if (part !== undefined) frames[kind] = part;
  }
  const open = openQuestion(game);
  const question = open ? questionOf(game, open) : null;
  const prompts = seat !== null && open ? promptsFor(game, open, seat) : [];
  return { ruleset, seat, table, own: seat === null ? null : game.own(seat), frames, question, prompts };
}
