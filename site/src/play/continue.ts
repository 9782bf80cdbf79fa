import { redeal, type State } from '../../../engine/index.ts';
import type { Playthrough } from '../../../engine/staging/core.ts';
import type { Preferences } from '../table/session/preferences.ts';
import { historyOf, stateOf, type Session } from '../table/session/session.ts';
import { playHref } from './address.ts';
import { exportRecord } from './saves/files.ts';
import { recordOf, writeRecord } from './saves/record.ts';
import { randomHex, SAVE_FAILURES, gameStore } from './saves/store.ts';

/** The session's game with a fresh seed, and the cards that its position left in a fixed order shuffled. */
export function dealtAfresh({ run, staged, opening }: Playthrough, session: Session): State {
  const played = historyOf(session).flatMap(({ via = [], state }) => [...via, state]);
  const states = [staged, opening?.state, ...played.filter((state) => state !== staged)].flatMap(
    (state) => state ?? [],
  );
  return redeal(stateOf(session), randomHex(32), { position: run.position, states });
}

/** Stores a position as a game of its own and goes to it, or else says what became of it. */
export function continueAsGame(
  playthrough: Playthrough,
  session: Session,
  preferences: Preferences,
): string | undefined {
  const record = { ...recordOf(session, preferences, false), state: dealtAfresh(playthrough, session) };
  const slot = gameStore.open();
  const failure = slot.write(writeRecord(record));
  if (failure) {
    exportRecord(record);
    return `${SAVE_FAILURES[failure]} The game has been downloaded instead: import it on the Play page.`;
  }
  location.assign(playHref(slot.id));
  return undefined;
}
