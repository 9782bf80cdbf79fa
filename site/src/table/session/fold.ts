import type { Moment } from './script.ts';
import type { PlayedMove, Session } from './session.ts';

/** The last moves keep a state each: enough for a battle, from its reveal to its end. */
export const RECENT_MOVES = 80;
/** How many of the reader's earlier moves can still be taken back. */
export const EARLIER_UNDOS = 20;

function joined<Kept extends Moment>(first: Kept, { state, events, history }: Moment): Kept {
  return { ...first, state, history, events: events.length > 0 ? [...first.events, ...events] : first.events };
}

/** Lets go of the states that a long game no longer needs. Every event is kept, in order. */
export function fold(session: Session): Session {
  const { pages, page, moves } = session;
  if (moves.length <= RECENT_MOVES + EARLIER_UNDOS) return session;
  const earlier: PlayedMove[] = [];
  for (const move of moves.slice(0, -RECENT_MOVES)) {
    const open = move.by === 'reader' ? undefined : earlier.pop();
    earlier.push(open ? joined(open, move) : move);
  }
  const forgotten = earlier.splice(0, Math.max(earlier[0].by === 'reader' ? 0 : 1, earlier.length - EARLIER_UNDOS));
  return {
    pages: pages.with(page, forgotten.reduce(joined, pages[page])),
    page,
    moves: [...earlier, ...moves.slice(-RECENT_MOVES)],
  };
}
