import { render } from 'preact';
// The form lists every pack.
import '../../../engine/index.ts';
import { guardClicks } from '../table/clicks.ts';
import { Play } from './Play.tsx';
import { showPresses } from './press.ts';

export function mount(host: HTMLElement): void {
  guardClicks();
  showPresses();
  host.replaceChildren();
  render(<Play />, host);
  host.dataset.state = 'ready';
}
