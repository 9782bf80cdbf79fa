import { section, type Presentation } from '../../board/index.ts';
import { SANDTROUT, waiting } from './sandtrout.ts';

const sections = [
  section('When drawn', 'cards.sandtrout.alliances'),
  section('The next worm', 'cards.sandtrout.worm'),
  section('After that worm', 'cards.sandtrout.double'),
];

export const sandtroutPresentation: Presentation = {
  drawn: [waiting],
  markers: ({ table }) =>
    waiting.get(table)
      ? [{ id: SANDTROUT, name: 'Sandtrout', status: 'Set aside, waiting for a worm.', sections }]
      : [],
  sections,
};
