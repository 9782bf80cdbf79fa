import {
  apply,
  engine,
  entryOf,
  view,
  withEntry,
  type Action,
  type Result,
  type Seat,
  type State,
} from '../../../../engine/core.ts';
import type { Moment, Page } from './script.ts';
import { isIdle, PASS } from './windows.ts';

export interface PlayedMove extends Moment {
  seat: Seat;
  action: Action;
  /** `table` is a standing order's move, or a pass for a seat that had nothing else to do or for all seats at one click. */
  by: 'reader' | 'bot' | 'table';
}

/** A game held in the page: a place in the fixture, and the moves played freely from there. */
export interface Session {
  pages: readonly Page[];
  page: number;
  moves: readonly PlayedMove[];
}

export function turnTo(pages: readonly Page[], page: number): Session {
  return { pages, page: Math.min(pages.length - 1, Math.max(0, page)), moves: [] };
}

export function presentOf({ pages, page, moves }: Session): Moment {
  return moves.at(-1) ?? pages[page];
}

export function stateOf(session: Session): State {
  return presentOf(session).state;
}

/** Changes the rulings of the present state, with no move to show for it. */
export function restated(session: Session, change: (state: State) => State): Session {
  const { pages, page, moves } = session;
  const state = change(stateOf(session));
  const { history: kept } = presentOf(session);
  const history = kept && withEntry(kept, { rulings: state.ruleset.rulings }, state);
  return moves.length > 0
    ? { ...session, moves: moves.with(-1, { ...moves[moves.length - 1], state, history }) }
    : { ...session, pages: pages.with(page, { ...pages[page], state, history }) };
}

export function isPlayable({ pages, page }: Session): boolean {
  return pages[page].kind !== 'staged';
}

export function historyOf({ pages, page, moves }: Session): Moment[] {
  return [...pages.slice(0, page + 1), ...moves];
}

/** What has happened since the reader last turned a page or moved, within this turn. */
export function latestOf(session: Session): readonly Moment[] {
  const { pages, page, moves } = session;
  if (moves.length === 0) return [pages[page]];
  const last = moves.findLastIndex(({ by }) => by === 'reader');
  return moves.slice(Math.max(0, last)).filter(({ state }) => state.table.turn === stateOf(session).table.turn);
}

export function act(session: Session, seat: Seat, action: Action, by: PlayedMove['by']): Result<{ session: Session }> {
  const played = apply(stateOf(session), seat, action);
  if (!played.ok) return played;
  const { history: kept } = presentOf(session);
  const history = kept && withEntry(kept, entryOf(seat, action), played.state);
  return {
    ok: true,
    session: {
      ...session,
      moves: [...session.moves, { state: played.state, events: played.events, seat, action, by, history }],
    },
  };
}

/** Takes back the reader's last move and all that followed it. */
export function undo(session: Session): Session {
  const last = session.moves.findLastIndex(({ by }) => by === 'reader');
  return { ...session, moves: session.moves.slice(0, Math.max(0, last)) };
}

/** Those of `seats` that a routine window is waiting for. A turn or a traitor call is for its seat alone to give up. */
function passers(state: State, seats: readonly Seat[]): Seat[] {
  const { question } = view(state, null);
  return question?.routine ? question.awaiting.filter((seat) => seats.includes(seat)) : [];
}

/** Passes a routine window for each of `seats`, as one move to undo. */
export function passAll(session: Session, seats: readonly Seat[]): Session {
  return passers(stateOf(session), seats).reduce((current, seat, index) => {
    const passed = act(current, seat, PASS, index === 0 ? 'reader' : 'table');
    return passed.ok ? passed.session : current;
  }, session);
}

/** Makes for each of `seats` the moves that `moveOf` gives, until play needs somebody. */
export function playUnasked(
  session: Session,
  seats: readonly Seat[],
  moveOf: (state: State, seat: Seat) => Action | undefined,
): Session {
  const next = (current: Session): Session | undefined => {
    const state = stateOf(current);
    for (const seat of engine.awaiting(state)) {
      const action = seats.includes(seat) && moveOf(state, seat);
      if (!action) continue;
      const played = act(current, seat, action, 'table');
      return played.ok ? played.session : undefined;
    }
    return undefined;
  };
  for (let current = session; ;) {
    const after = next(current);
    if (!after) return current;
    current = after;
  }
}

/** Passes brief windows for those of `seats` that can do nothing in them. With one person playing, nothing leaks. */
export function skipIdle(session: Session, seats: readonly Seat[]): Session {
  return playUnasked(session, seats, (state, seat) => (isIdle(state, seat) ? PASS : undefined));
}
