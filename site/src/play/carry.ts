import type { Preferences } from '../table/session/preferences.ts';
import type { Session } from '../table/session/session.ts';
import { playHref } from './address.ts';
import { exportRecord } from './saves/files.ts';
import { recordOf, writeRecord } from './saves/record.ts';
import { SETBACKS, shelf } from './saves/shelf.ts';

/** Stores a position as a game of its own and goes to it, or else says what became of it. */
export function carryOn(session: Session, preferences: Preferences): string | undefined {
  const record = recordOf(session, preferences, false);
  const slot = shelf.open();
  const setback = slot.write(writeRecord(record));
  if (setback) {
    exportRecord(record);
    return `${SETBACKS[setback]} The game has been downloaded instead: import it on the Play page.`;
  }
  location.assign(playHref(slot.id));
  return undefined;
}
