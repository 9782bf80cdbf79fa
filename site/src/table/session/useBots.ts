import { useLayoutEffect } from 'preact/hooks';
import { engine, view, type Seat, type State } from '../../../../engine/core.ts';
import { PACES, type BotSeats, type Preferences } from './preferences.ts';
import { act, stateOf, type Session } from './session.ts';

type Bots = typeof import('../../../../engine/bots/index.ts');

/** Bots play on without a redraw for at most this long, so that the page stays responsive. */
const BATCH_MS = 60;

export function loadBots(): Promise<Bots> {
  return import('../../../../engine/bots/index.ts');
}

/** Differs with each game and each of the seat's actions, and is the same again after a refresh. */
function botSeed({ random, counters }: State, seat: Seat): string {
  return `${random.key.join(' ')} ${seat} ${counters.actions[seat]}`;
}

/** The session after one bot's move, or nothing if no bot has one. */
export function botMove(bots: Pick<Bots, 'createBot'>, session: Session, seats: BotSeats): Session | undefined {
  const state = stateOf(session);
  for (const seat of engine.awaiting(state)) {
    if (!(seat in seats)) continue;
    const action = bots.createBot(seats[seat], botSeed(state, seat)).act(view(state, seat));
    if (!action) continue;
    const played = act(session, seat, action, 'bot');
    if (!played.ok) throw new Error(`The bot playing ${seat} was refused: ${played.refusal.message}`);
    return played.session;
  }
  return undefined;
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
    const play = (bots: Bots): void => {
      if (!current) return;
      const end = performance.now() + BATCH_MS;
      let played = session;
      do {
        const next = botMove(bots, played, preferences.bots);
        if (!next) break;
        played = tidy(next);
      } while (pauseAfter(played) === 0 && performance.now() < end);
      if (played !== session) show(played);
    };
    const timer = setTimeout(() => loadBots().then(play).catch(fail), pauseAfter(session));
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [session, preferences, running]);
}
