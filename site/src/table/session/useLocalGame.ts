import { useState } from 'preact/hooks';
import type { Action, Refusal, Seat } from '../../../../engine/core.ts';
import type { Page } from './script.ts';
import { act, isPlayable, passAll, skipIdle, stateOf, turnTo, undo, type Move, type Session } from './session.ts';
import { useBots, type BotSeats } from './useBots.ts';

export interface Preferences {
  bots: BotSeats;
  /** Stop even at the brief windows in which a seat can only pass. */
  everyWindow: boolean;
}

export interface LocalGame {
  session: Session;
  /** The seats that the reader plays. */
  held: Seat[];
  /** Bots wait while the reader is stepping through the fixture. */
  botsRunning: boolean;
  refusal?: Refusal;
  /** A fault in the engine or a bot. The game stays as it was before it. */
  fault?: string;
  send(seat: Seat, action: Action): void;
  everyonePasses(): void;
  turnTo(page: number): void;
  undo(): void;
  runBots(running: boolean): void;
}

type Progress = Pick<LocalGame, 'session' | 'botsRunning' | 'refusal' | 'fault'>;

export function useLocalGame(
  pages: readonly Page[],
  { bots, everyWindow }: Preferences,
  start = 0,
  moves: readonly Move[] = [],
): LocalGame {
  const [progress, setProgress] = useState<Progress>({
    session: { ...turnTo(pages, start), moves },
    botsRunning: false,
  });
  const { session, botsRunning } = progress;
  const held = stateOf(session).ruleset.factions.filter((seat) => !(seat in bots));

  const fail = (error: unknown): void =>
    setProgress({ session, botsRunning: false, fault: error instanceof Error ? error.message : String(error) });
  const advance = (next: Session): void =>
    setProgress({ session: everyWindow ? next : skipIdle(next, held), botsRunning: true });
  const guarded = (change: () => void): void => {
    try {
      change();
    } catch (error) {
      fail(error);
    }
  };
  useBots({ session, seats: bots, running: botsRunning && isPlayable(session), advance, fail });

  return {
    ...progress,
    held,
    send: (seat, action) =>
      guarded(() => {
        const played = act(session, seat, action, 'reader');
        if (played.ok) advance(played.session);
        else setProgress({ session, botsRunning, refusal: played.refusal });
      }),
    everyonePasses: () => guarded(() => advance(passAll(session, held))),
    turnTo: (page) => setProgress({ session: turnTo(pages, page), botsRunning: false }),
    undo: () => setProgress({ session: undo(session), botsRunning: false }),
    runBots: (running) =>
      setProgress({ session: isPlayable(session) ? session : turnTo(pages, 1), botsRunning: running }),
  };
}
