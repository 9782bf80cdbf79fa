import { controlsFor, leaderOptions, type Control, type PackControls } from '../../board/controls.ts';
import { strongholdsInPlay } from '../../board/index.ts';
import { ambassadorName, AMBASSADORS } from './ambassadors/names.ts';
import { embassy, type Embassy } from './ambassadors/stock.ts';
import { loyalLeader } from './loyalty.ts';
import { roundsOpened } from './revival.ts';
import { ECAZ } from './sheet.ts';

const TOKENS = AMBASSADORS.map((token) => [token, ambassadorName(token)] as const);

/** A token that is placed leaves any pile that the position had it in. */
function placement(stated: Embassy, land: string): Control {
  const path = ['placed', land];
  return {
    label: 'Ambassador',
    path,
    at: land,
    none: 'None',
    choice: TOKENS,
    edits: (token) => [
      ...(['supply', 'aside', 'out'] as const).map(
        (pile) => [[pile], stated[pile].filter((other) => other !== token)] as const,
      ),
      [path, token],
    ],
  };
}

export const controls: PackControls = {
  title: 'Ambassadors and loyalty',
  hint: 'If you leave the supply empty, it is filled so that five Ambassadors and Ecaz’s own are in use.',
  expectable: [[embassy, 'Ambassadors']],
  slices: [
    controlsFor(embassy, (staged) => [
      ...strongholdsInPlay(staged).map((land) => placement(staged.value, land)),
      { label: 'In supply', path: ['supply'], list: TOKENS },
      { label: 'Set aside', path: ['aside'], list: TOKENS.filter(([token]) => token !== 'ecaz') },
      { label: 'Out of the game', path: ['out'], rare: true, list: TOKENS },
    ]),
    controlsFor(roundsOpened, () => [{ label: 'Rounds of leader revival opened', rare: true, count: { min: 0 } }]),
    controlsFor(loyalLeader, (staged) => [
      {
        label: 'Loyal leader',
        hint: 'Its Traitor card is out of the deck.',
        none: 'None',
        choice: leaderOptions(staged, [ECAZ]),
      },
    ]),
  ],
};
