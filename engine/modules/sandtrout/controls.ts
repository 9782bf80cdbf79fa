import { controlsFor, type PackControls } from '../../board/controls.ts';
import { waiting } from './sandtrout.ts';

export const controls: PackControls = {
  title: 'Sandtrout',
  effects: [{ id: 'sandtrout-doubling', label: 'Sandtrout doubles the next blow', until: 'cleared' }],
  slices: [
    controlsFor(waiting, () => [{ label: 'The card', none: 'In the deck', choice: [[true, 'Waiting for a worm']] }]),
  ],
};
