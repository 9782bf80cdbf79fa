import { controlsFor, type PackControls } from '../../board/controls.ts';
import { nextStorm, STORM_CARDS, stormCard } from './storm-deck.ts';

export const controls: PackControls = {
  title: 'Storm deck',
  slices: [
    controlsFor(stormCard, () => [
      { label: 'Next Storm card', none: 'Not drawn', choice: STORM_CARDS.map((card) => [card, String(card)]) },
    ]),
    controlsFor(nextStorm, ({ hidden }) => {
      const card = stormCard.get(hidden);
      return card ? [{ label: 'Look at the Storm card', none: 'Not seen', choice: [[card, `Seen: ${card}`]] }] : [];
    }),
  ],
};
