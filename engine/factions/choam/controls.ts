import { controlsFor, type PackControls } from '../../board/controls.ts';
import { token } from './economy/inflation.ts';

const STATES: Readonly<Record<string, [name: string, value: unknown]>> = {
  double: ['Double, then Cancel', { face: 'double', flipped: false }],
  cancel: ['Cancel, then Double', { face: 'cancel', flipped: false }],
  'double-flipped': ['Double, then out of the game', { face: 'double', flipped: true }],
  'cancel-flipped': ['Cancel, then out of the game', { face: 'cancel', flipped: true }],
  removed: ['Out of the game', 'removed'],
};

export const controls: PackControls = {
  title: 'Inflation',
  hint: 'The face that is up, and what follows it at the next Mentat Pause.',
  slices: [
    controlsFor(token, ({ value }) => [
      {
        label: 'The token',
        none: 'Unplayed',
        choice: Object.entries(STATES).map(([id, [name]]) => [id, name]),
        picked: typeof value === 'object' ? `${value.face}${value.flipped ? '-flipped' : ''}` : undefined,
        edits: (id) => [[[], id && STATES[id][1]]],
      },
    ]),
  ],
};
