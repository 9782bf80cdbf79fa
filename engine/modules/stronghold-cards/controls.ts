import { controlsFor, seatChoice, type PackControls } from '../../board/controls.ts';
import { holders, strongholdsWithCards } from './holders.ts';

export const controls: PackControls = {
  title: 'Stronghold Cards',
  hint: 'Choose who holds each card, whoever is in the stronghold now.',
  slices: [
    controlsFor(holders, (staged) =>
      strongholdsWithCards(staged).map((land) => seatChoice(staged.rules, staged.rules.name(land), [land])),
    ),
  ],
};
