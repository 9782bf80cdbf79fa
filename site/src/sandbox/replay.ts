import { engine, type State, type Value } from '../../../engine/index.ts';
import { describeAction, play, type Mode, type Playthrough, type Position } from '../../../engine/staging/index.ts';
import { act, skipIdle, turnTo, type Session } from '../table/session/session.ts';
import { messageOf, type SavedMove } from './draft.ts';

export function stage(position: Position, mode: Mode): Playthrough {
  return play({ mode, branch: null, position, steps: [], paths: [] });
}

export interface Replay {
  /** The position before its phase opened. */
  staged: State;
  session: Session;
  /** Why some of the moves were left out. */
  stopped?: string;
}

function attempt(session: Session, { seat, action, by }: SavedMove): Session | string {
  try {
    const played = act(session, seat, action, by);
    return played.ok ? played.session : played.refusal.message;
  } catch (error) {
    return messageOf(error);
  }
}

/** Makes saved moves again, as far as the position allows. Null if the position cannot exist. */
export function replay({ staged, opening }: Playthrough, moves: readonly SavedMove[]): Replay | null {
  if (!staged || !opening) return null;
  const rules = engine.rulesFor(staged.ruleset);
  let session = turnTo([{ kind: 'opening', ...opening }], 0);
  if (moves.length === 0) return { staged, session: skipIdle(session, rules.seats) };
  for (const [index, move] of moves.entries()) {
    const next = attempt(session, move);
    if (typeof next === 'string') {
      const deed = describeAction(rules, move.seat, move.action);
      const stopped = `Move ${index + 1} of ${moves.length}, “${deed}”, cannot be made here, so play stops before it. ${next}`;
      return { staged, session: skipIdle(session, rules.seats), stopped };
    }
    session = next;
  }
  return { staged, session };
}

export function savedMoves({ moves }: Session): SavedMove[] {
  return moves.map(({ seat, action: { type, answers = {} }, by }) => ({
    seat,
    action: Object.keys(answers).length > 0 ? { type, answers: answers as Record<string, Value> } : { type },
    by,
  }));
}
