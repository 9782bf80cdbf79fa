import { controlsFor, leaderOptions, namedOptions, type PackControls } from '../../board/controls.ts';
import { STRONGHOLDS, without } from '../../board/index.ts';
import { vendetta } from './assassinate.ts';
import { MORITANI } from './sheet.ts';
import { aftermath } from './terror/atomics.ts';
import { canHoldTerror, fixedTerritories, terrorStrongholds } from './terror/sites.ts';
import { buriedTerror, terrorFaces, TERRORS, terrorSigns } from './terror/stock.ts';

export const controls: PackControls = {
  title: 'Terror and assassinations',
  hint: 'Tokens that you do not place are in Moritani’s supply.',
  expectable: [
    [terrorSigns, 'Terror on show'],
    [aftermath, 'The Aftermath'],
    [terrorFaces, 'Terror tokens'],
  ],
  slices: [
    controlsFor(terrorFaces, (staged) =>
      fixedTerritories(staged)
        .filter((land) => canHoldTerror(staged, land))
        .map((land) => ({
          label: 'Terror',
          path: [land],
          at: land,
          rare: !terrorStrongholds(staged).includes(land),
          list: namedOptions(staged.rules, TERRORS),
        })),
    ),
    controlsFor(terrorSigns, ({ rules }) => [
      { label: 'Spent Terror', path: ['spent'], list: namedOptions(rules, TERRORS) },
    ]),
    controlsFor(buriedTerror, ({ rules }) => [
      { label: 'Terror removed unseen', rare: true, list: namedOptions(rules, TERRORS) },
    ]),
    controlsFor(aftermath, ({ rules }) => [
      { label: 'The Aftermath', none: 'Nowhere', choice: namedOptions(rules, STRONGHOLDS) },
    ]),
    controlsFor(vendetta, (staged) => {
      const { rules, own } = staged;
      const others = without(rules.seats, [MORITANI]);
      return [
        { label: 'Assassination used against', path: ['targets'], list: namedOptions(rules, others) },
        {
          label: 'Traitor cards shown for it',
          hint: 'Choose from Moritani’s traitors. They are replaced at the Mentat Pause.',
          path: ['shown'],
          rare: true,
          list: namedOptions(rules, own[MORITANI].traitors),
        },
        { label: 'Traitor cards put aside', path: ['retired'], rare: true, list: leaderOptions(staged, others) },
        { label: 'Assassination is forfeited', path: ['forfeited'], rare: true, tick: true },
      ];
    }),
  ],
};
