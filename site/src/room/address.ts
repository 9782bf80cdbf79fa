import { CODE_ALPHABET, CODE_LENGTH } from '../../../tools/server/protocol.ts';
import { href } from '../lib/links.ts';

const RECOVERY = 'recover';

/** Reads a code however it was typed, or out of a pasted invitation. */
export function readCode(typed: string): { code: string } | { problem: string } {
  const code = (/[?&]code=([^&#]*)/.exec(typed)?.[1] ?? typed).replace(/[\s-]/g, '').toUpperCase();
  const stray = [...code].find((character) => !CODE_ALPHABET.includes(character));
  if (stray)
    return { problem: `No code has “${stray}” in it. Codes use 2 to 9, and letters other than I, L, O and U.` };
  if (code.length !== CODE_LENGTH)
    return { problem: `A code has ${CODE_LENGTH} characters, and that has ${code.length}.` };
  return { code };
}

/** In two halves, to be read aloud. */
export function spacedCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
}

export function roomHref(code: string): string {
  return href(`/room/?code=${code}`);
}

export function invitationUrl(origin: string, code: string): string {
  return new URL(roomHref(code), origin).href;
}

/** The key is in the fragment, which a browser sends to no server and in no referrer. */
export function recoveryFragment(key: string): string {
  return `#${new URLSearchParams({ [RECOVERY]: key }).toString()}`;
}

export function recoveryUrl(origin: string, code: string, key: string): string {
  return invitationUrl(origin, code) + recoveryFragment(key);
}

/** The key in an address, or in a pasted link. */
export function recoveryKeyIn(link: string): string | null {
  return new URLSearchParams(link.trim().split('#')[1]).get(RECOVERY);
}

export function dropRecoveryKey(): void {
  history.replaceState(history.state, '', location.pathname + location.search);
}
