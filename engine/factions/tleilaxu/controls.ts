import { controlsFor, namedOptions, type PackControls } from '../../board/controls.ts';
import { factionOf, without } from '../../board/index.ts';
import { spentDancers } from './dancers/stock.ts';
import { regrown } from './revival/gholas.ts';
import { TLEILAXU } from './sheet.ts';

export const controls: PackControls = {
  title: 'Face Dancers and gholas',
  slices: [
    controlsFor(spentDancers, ({ rules, own }) => [
      { label: 'Revealed Face Dancers', list: namedOptions(rules, own[TLEILAXU].traitors) },
    ]),
    controlsFor(regrown, (staged) => {
      const leaders = without(staged.rules.seats, [TLEILAXU]).flatMap((seat) => factionOf(staged, seat).leaders);
      return [{ label: 'Gholas', list: leaders.map(({ id, name }) => [id, name]) }];
    }),
  ],
};
