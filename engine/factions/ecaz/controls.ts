import { controlsFor, type Control, type PackControls } from '../../board/controls.ts';
import { strongholdsInPlay } from '../../board/index.ts';
import { ambassadorName, AMBASSADORS } from './ambassadors/names.ts';
import { embassy, type Embassy } from './ambassadors/stock.ts';
import { roundsOpened } from './revival.ts';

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
  title: 'Ambassadors',
  expectable: [[embassy, 'Ambassadors']],
  slices: [
    controlsFor(embassy, (staged) => [
      { label: 'In supply', path: ['supply'], list: TOKENS },
      { label: 'Set aside', path: ['aside'], list: TOKENS.filter(([token]) => token !== 'ecaz') },
      ...strongholdsInPlay(staged).map((land) => placement(staged.value, land)),
    ]),
    controlsFor(roundsOpened, () => [{ label: 'Rounds of leader revival opened', count: { min: 0 } }]),
  ],
};
