import type { Refusal } from '../../../engine/index.ts';
import type { Failure, FailureCode } from '../protocol.ts';
import { isDamage, isLocked, troubleWithFile } from '../store/index.ts';

/** Tells whoever runs the server of a fault. Its details can name a card, so they never go to a player. */
export type Report = (problem: string, cause: unknown) => void;

const REPEAT_MS = 60_000;

/** Reports to the console. Trouble with the database is one line, once a minute, however many requests meet it. */
export function consoleReport(): Report {
  const lastSaid = new Map<string, number>();
  return (problem, cause) => {
    const trouble = troubleWithFile(cause);
    if (!trouble) return console.error(`${problem}:`, cause);
    if (Date.now() - (lastSaid.get(trouble) ?? -Infinity) < REPEAT_MS) return;
    lastSaid.set(trouble, Date.now());
    console.error(`${problem}. The database cannot be used: ${trouble}.`);
  };
}

/** Abandons a request, with a message for the player. Nothing has been written. */
export class RoomError extends Error {
  override name = 'RoomError';

  constructor(
    readonly code: FailureCode,
    message: string,
    readonly refusal?: Refusal,
  ) {
    super(message);
  }
}

export function refusedByRules(refusal: Refusal): RoomError {
  return new RoomError('refused', refusal.message, refusal);
}

export function busy(): RoomError {
  return new RoomError('busy', 'The room is busy. Send that again.');
}

export function failureOf(error: unknown, report: Report, doing: string): Failure {
  if (error instanceof RoomError) {
    const { code, message, refusal } = error;
    return { ok: false, code, message, ...(refusal && { refusal }) };
  }
  report(`A fault while ${doing}`, error);
  const failure = (code: FailureCode, what: string): Failure => ({
    ok: false,
    code,
    message: `${what} Nothing was changed.`,
  });
  if (isLocked(error)) return failure('busy', "The server's database is locked by another program. Try again shortly.");
  if (isDamage(error)) return failure('damaged', "The server's database is damaged where it keeps this room.");
  if (troubleWithFile(error)) return failure('fault', 'The server cannot use its disk, and has logged why.');
  return failure('fault', 'The server met a fault, and has logged it.');
}
