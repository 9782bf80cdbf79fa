import { useLayoutEffect } from 'preact/hooks';
import type { Level } from '../../../../engine/bots/index.ts';
import { engine, view, type Seat } from '../../../../engine/core.ts';
import { act, stateOf, type Session } from './session.ts';

export type BotSeats = Readonly<Record<Seat, Level>>;
type Bots = typeof import('../../../../engine/bots/index.ts');

/** A bot waits this long after anything has happened, so that the reader can follow. */
const PAUSE_MS = 700;

export function loadBots(): Promise<Bots> {
  return import('../../../../engine/bots/index.ts');
}

/** The session after one bot's move, or nothing if no bot has one. */
export function botMove(bots: Pick<Bots, 'createBot'>, session: Session, seats: BotSeats): Session | undefined {
  const state = stateOf(session);
  for (const seat of engine.awaiting(state)) {
    if (!(seat in seats)) continue;
    const action = bots.createBot(seats[seat], `${seat} ${session.moves.length}`).act(view(state, seat));
    if (!action) continue;
    const played = act(session, seat, action, 'bot');
    if (!played.ok) throw new Error(`The bot playing ${seat} was refused: ${played.refusal.message}`);
    return played.session;
  }
  return undefined;
}

interface BotPlay {
  session: Session;
  seats: BotSeats;
  running: boolean;
  advance(session: Session): void;
  fail(error: unknown): void;
}

export function useBots({ session, seats, running, advance, fail }: BotPlay): void {
  useLayoutEffect(() => {
    if (!running || Object.keys(seats).length === 0) return undefined;
    let current = true;
    const move = (bots: Bots): void => {
      const next = current ? botMove(bots, session, seats) : undefined;
      if (next) advance(next);
    };
    const timer = setTimeout(() => loadBots().then(move).catch(fail), hasNews(session) ? PAUSE_MS : 0);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [session, seats, running]);
}

/** Whether the last move, with the passes that followed it, gave the table anything to read. */
function hasNews({ moves }: Session): boolean {
  const last = moves.findLastIndex(({ by }) => by !== 'table');
  return moves.slice(Math.max(0, last)).some(({ events }) => events.some(({ audience }) => audience === null));
}
