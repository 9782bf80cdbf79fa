import { controlsFor, leaderOptions, namedOptions, type PackControls } from '../../board/controls.ts';
import { without } from '../../board/index.ts';
import { spentDancers } from './dancers/stock.ts';
import { regrown } from './revival/gholas.ts';
import { TLEILAXU } from './sheet.ts';

export const controls: PackControls = {
  title: 'Face Dancers and gholas',
  hint: 'The Face Dancers are the Traitors on the Tleilaxu’s card. Add them there first.',
  slices: [
    controlsFor(spentDancers, ({ rules, own }) => [
      { label: 'Revealed Face Dancers', list: namedOptions(rules, own[TLEILAXU].traitors), most: 2 },
    ]),
    controlsFor(regrown, (staged) => [
      { label: 'Gholas', list: leaderOptions(staged, without(staged.rules.seats, [TLEILAXU])) },
    ]),
  ],
};
