import { useLayoutEffect } from 'preact/hooks';
import { engine, view, type Action, type Seat, type State } from '../../../../engine/core.ts';
import { PACES, type BotSeats, type Preferences } from './preferences.ts';
import { act, stateOf, type Session } from './session.ts';
import { think } from './thinker.ts';
import type { Problem } from './thought.ts';

/** Bots play on without a redraw for at most this long, so that the reader sees the game move. */
const BATCH_MS = 60;

/** Differs with each game and each of the seat's actions, and is the same again after a refresh. */
function botSeed({ random, counters }: State, seat: Seat): string {
  return `${random.key.join(' ')} ${seat} ${counters.actions[seat]}`;
}

/** Yields a problem for each awaited bot until one acts. Returns the session after that move, or nothing. */
export function* botTurn(session: Session, seats: BotSeats): Generator<Problem, Session | undefined, Action | null> {
  const state = stateOf(session);
  for (const seat of engine.awaiting(state)) {
    if (!(seat in seats)) continue;
    const action = yield { level: seats[seat], seed: botSeed(state, seat), view: view(state, seat) };
    if (!action) continue;
    const played = act(session, seat, action, 'bot');
    if (!played.ok) throw new Error(`The bot playing ${seat} was refused: ${played.refusal.message}`);
    return played.session;
  }
  return undefined;
}

async function botMove(session: Session, seats: BotSeats): Promise<Session | undefined> {
  const turn = botTurn(session, seats);
  let step = turn.next();
  while (!step.done) step = turn.next(await think(step.value));
  return step.value;
}

/** Whether the last move, with the passes that followed it, gave the table anything to read. */
function hasNews({ moves }: Session): boolean {
  const last = moves.findLastIndex(({ by }) => by !== 'table');
  return moves.slice(Math.max(0, last)).some(({ events }) => events.some(({ audience }) => audience === null));
}

interface BotPlay {
  session: Session;
  preferences: Preferences;
  running: boolean;
  /** Adds whatever follows a move by itself. */
  tidy(session: Session): Session;
  show(session: Session): void;
  fail(error: unknown): void;
}

export function useBots({ session, preferences, running, tidy, show, fail }: BotPlay): void {
  useLayoutEffect(() => {
    if (!running || Object.keys(preferences.bots).length === 0) return undefined;
    const pauseAfter = (played: Session): number => (hasNews(played) ? PACES[preferences.pace] : 0);
    let current = true;
    const play = async (): Promise<void> => {
      const end = performance.now() + BATCH_MS;
      let played = session;
      while (current) {
        const next = await botMove(played, preferences.bots);
        if (!next) break;
        played = tidy(next);
        if (pauseAfter(played) > 0 || performance.now() >= end) break;
      }
      // An undo, a pause, a move or a change of player meanwhile makes the answer stale.
      if (current && played !== session) show(played);
    };
    const timer = setTimeout(() => play().catch((error) => current && fail(error)), pauseAfter(session));
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [session, preferences, running]);
}
