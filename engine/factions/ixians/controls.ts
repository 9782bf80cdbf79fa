import { controlsFor, namedOptions, type PackControls } from '../../board/controls.ts';
import { pointer, SITES } from './army/stronghold.ts';

export const controls: PackControls = {
  title: 'Hidden Mobile Stronghold',
  hint: 'To put forces inside, choose it in the Place menu.',
  slices: [
    controlsFor(pointer, ({ rules }) => [
      { label: 'Points at', none: 'Where it starts', choice: namedOptions(rules, SITES) },
    ]),
  ],
};
