// A redraw of the whole table can take a slow device longer than a click may go unanswered. So a click takes effect at
// once, but its control is painted as pressed before the table is drawn again.
import { options } from 'preact';

/** Ticks and chips show their own state, and are quick to redraw. */
const CONTROLS = '.dt-table button, .dt-target[data-legal=true]';
/** A window that is covered may paint no frame. */
const LONGEST_WAIT_MS = 100;

let press: { control: Element; draw?(): void } | undefined;

function release(): void {
  const last = press;
  press = undefined;
  last?.control.removeAttribute('data-pressed');
  last?.draw?.();
}

function onClick({ target, detail }: MouseEvent): void {
  release();
  // A key's click has no `detail`. It is drawn at once, so that the next key finds the focus in its new place.
  const control = detail > 0 && target instanceof Element && target.closest(CONTROLS);
  if (!control) return;
  const mine = (press = { control });
  control.setAttribute('data-pressed', '');
  const end = (): void => void (press === mine && release());
  requestAnimationFrame(() => setTimeout(end));
  setTimeout(end, LONGEST_WAIT_MS);
}

/** Call it after `guardClicks`, which must see the screen as it was when a press began. */
export function showPresses(): void {
  options.debounceRendering = (draw) => (press ? (press.draw = draw) : queueMicrotask(draw));
  addEventListener('click', onClick, true);
  // Neither the next input nor the autosave may find the table a move behind.
  for (const type of ['pointerdown', 'keydown', 'pagehide', 'visibilitychange']) addEventListener(type, release, true);
}
