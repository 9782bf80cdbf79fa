import { controlsFor, type PackControls } from '../../board/controls.ts';
import { wormsSeen } from './worms.ts';

export const controls: PackControls = {
  title: 'Shield Wall Stronghold',
  expectable: [[wormsSeen, 'Worms seen']],
  slices: [controlsFor(wormsSeen, () => [{ label: 'Worms seen so far', count: { min: 0 } }])],
};
