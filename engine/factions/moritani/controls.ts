import { controlsFor, namedOptions, type PackControls } from '../../board/controls.ts';
import { STRONGHOLDS, without } from '../../board/index.ts';
import { vendetta } from './assassinate.ts';
import { MORITANI } from './sheet.ts';
import { aftermath } from './terror/atomics.ts';
import { canHoldTerror, fixedTerritories } from './terror/sites.ts';
import { terrorFaces, TERRORS, terrorSigns } from './terror/stock.ts';

export const controls: PackControls = {
  title: 'Terror and assassinations',
  expectable: [
    [terrorSigns, 'Terror on show'],
    [aftermath, 'The Aftermath'],
    [terrorFaces, 'Terror tokens'],
  ],
  slices: [
    controlsFor(terrorFaces, (staged) =>
      fixedTerritories(staged)
        .filter((land) => canHoldTerror(staged, land))
        .map((land) => ({ label: 'Terror', path: [land], at: land, list: namedOptions(staged.rules, TERRORS) })),
    ),
    controlsFor(terrorSigns, ({ rules }) => [
      { label: 'Spent Terror', path: ['spent'], list: namedOptions(rules, TERRORS) },
    ]),
    controlsFor(aftermath, ({ rules }) => [
      { label: 'The Aftermath', none: 'Nowhere', choice: namedOptions(rules, STRONGHOLDS) },
    ]),
    controlsFor(vendetta, ({ rules }) => [
      {
        label: 'Assassination used against',
        path: ['targets'],
        list: namedOptions(rules, without(rules.seats, [MORITANI])),
      },
    ]),
  ],
};
