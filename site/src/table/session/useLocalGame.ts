import { useState } from 'preact/hooks';
import type { Action, Refusal, Seat, State } from '../../../../engine/core.ts';
import { fold } from './fold.ts';
import { heldSeats, settle, type Occasion, type Preferences } from './preferences.ts';
import { act, isPlayable, passAll, restated, stateOf, turnTo, undo, type Session } from './session.ts';
import { useBots } from './useBots.ts';

export interface LocalGame {
  session: Session;
  /** The seats that no bot plays. */
  held: Seat[];
  /** Bots wait while the reader is stepping through the fixture. */
  botsRunning: boolean;
  refusal?: Refusal;
  /** A fault in the engine or a bot. The game stays as it was before it. */
  fault?: string;
  send(seat: Seat, action: Action): void;
  everyonePasses(): void;
  /** Makes the passes that new preferences call for, after any `change` that they make to the state. */
  resume(preferences: Preferences, change?: (state: State) => State): void;
  turnTo(page: number): void;
  undo(): void;
  runBots(running: boolean): void;
}

type Progress = Pick<LocalGame, 'session' | 'botsRunning' | 'refusal' | 'fault'>;

export function useLocalGame(
  start: Session,
  preferences: Preferences,
  occasion: Occasion = 'position',
  paused = false,
): LocalGame {
  const whole = occasion === 'game';
  const tidy = (played: Session, under = preferences): Session => {
    const settled = settle(played, under, occasion);
    return whole ? fold(settled) : settled;
  };
  const [progress, setProgress] = useState<Progress>(() => ({
    session: whole ? tidy(start) : start,
    botsRunning: whole && !paused,
  }));
  const { session, botsRunning } = progress;
  const held = heldSeats(stateOf(session), preferences);

  const fail = (error: unknown): void =>
    setProgress({ session, botsRunning: false, fault: error instanceof Error ? error.message : String(error) });
  const show = (next: Session): void => setProgress({ session: next, botsRunning: true });
  const guarded = (change: () => void): void => {
    try {
      change();
    } catch (error) {
      fail(error);
    }
  };
  // The reader may have moved, undone or paused since this was drawn, and that stands.
  const showBots = (next: Session): void =>
    setProgress((now) => (now.session === session && now.botsRunning ? { session: next, botsRunning: true } : now));
  useBots({ session, preferences, running: botsRunning && isPlayable(session), tidy, show: showBots, fail });

  return {
    ...progress,
    held,
    send: (seat, action) =>
      guarded(() => {
        const played = act(session, seat, action, 'reader');
        if (played.ok) show(tidy(played.session));
        else setProgress({ session, botsRunning, refusal: played.refusal });
      }),
    everyonePasses: () => guarded(() => show(tidy(passAll(session, held)))),
    resume: (under, change) =>
      guarded(() => {
        const changed = change ? restated(session, change) : session;
        const next = isPlayable(changed) ? tidy(changed, under) : changed;
        if (next !== session) setProgress({ session: next, botsRunning: botsRunning || !whole });
      }),
    turnTo: (page) => setProgress({ session: turnTo(session.pages, page), botsRunning: false }),
    undo: () => setProgress({ session: undo(session), botsRunning: false }),
    runBots: (running) =>
      setProgress({ session: isPlayable(session) ? session : turnTo(session.pages, 1), botsRunning: running }),
  };
}
