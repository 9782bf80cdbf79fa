import type { Refusal } from '../../../engine/index.ts';
import type { Failure, FailureCode } from '../protocol.ts';

/** Tells whoever runs the server of a fault. Its details can name a card, so they never go to a player. */
export type Report = (problem: string, cause: unknown) => void;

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
  const known = (error as { code?: unknown } | null)?.code === 'SQLITE_BUSY' ? busy() : error;
  if (known instanceof RoomError) {
    const { code, message, refusal } = known;
    return { ok: false, code, message, ...(refusal && { refusal }) };
  }
  report(`A fault while ${doing}`, error);
  return { ok: false, code: 'fault', message: 'The server met a fault, and has logged it. Nothing was changed.' };
}
