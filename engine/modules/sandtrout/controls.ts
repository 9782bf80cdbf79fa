import { controlsFor, type PackControls } from '../../board/controls.ts';
import { waiting } from './sandtrout.ts';

export const controls: PackControls = {
  title: 'Sandtrout',
  slices: [
    controlsFor(waiting, () => [{ label: 'The card', none: 'In the deck', choice: [[true, 'Waiting for a worm']] }]),
  ],
};
