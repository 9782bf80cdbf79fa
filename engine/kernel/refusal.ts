export const REFUSAL_CODES = [
  /** The action is not open to this seat now. */
  'not-offered',
  /** The action is open, but a rule forbids this use of it. */
  'illegal',
  /** The action has a missing, unknown or mistyped field. */
  'malformed',
  /** The action answers a prompt that has since closed. */
  'stale',
  /** The action answers a prompt that has been interrupted, and can be sent again once that is over. */
  'suspended',
  'bad-setup',
  'bad-save',
] as const;
export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** An expected failure. `claim` is the rule behind it, where there is one. */
export interface Refusal {
  code: RefusalCode;
  message: string;
  claim: string | null;
}

export interface Refused {
  ok: false;
  refusal: Refusal;
}

export type Result<T> = ({ ok: true } & T) | Refused;

/** Refuses a literal with a space in it, so that words cannot be written where a claim's id belongs. */
export type ClaimId<Text extends string> = Text extends `${string} ${string}` ? never : Text;

export function illegal<Id extends string>(claim: ClaimId<Id>, message: string): Refusal {
  return { code: 'illegal', message, claim };
}

export function refused(code: RefusalCode, message: string, claim: string | null = null): Refused {
  return { ok: false, refusal: { code, message, claim } };
}

/** A fault in the engine or a pack, never in a player's input. */
export class EngineError extends Error {
  override name = 'EngineError';
}
