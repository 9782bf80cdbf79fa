import { href } from '../lib/links.ts';

/** The address of a game in this browser, or with no id that of the new-game form. */
export function playHref(id?: string): string {
  return href(id === undefined ? '/play/' : `/play/?${new URLSearchParams({ game: id })}`);
}

/** Whether the reader has come to open a room. */
export function wantsRoom(): boolean {
  return new URLSearchParams(location.search).has('room');
}

export function gameInAddress(): string | null {
  return new URLSearchParams(location.search).get('game');
}
