import { render } from 'preact';
// The form lists every pack, and the bots need them all.
import '../../../engine/index.ts';
import { Play } from './Play.tsx';

export function mount(host: HTMLElement): void {
  host.replaceChildren();
  render(<Play />, host);
  host.dataset.state = 'ready';
}
