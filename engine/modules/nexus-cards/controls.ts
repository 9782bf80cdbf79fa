import { controlsFor, type PackControls } from '../../board/controls.ts';
import type { Scene } from '../../kernel/index.ts';
import { NEXUS_CARDS, nexusCardName } from './deck/cards.ts';
import { discardPile, drawPile, heldNexusCard } from './deck/stock.ts';

const cards = (scene: Scene): [string, string][] => NEXUS_CARDS.map((card) => [card, nexusCardName(scene, card)]);

export const controls: PackControls = {
  title: 'Nexus cards',
  hint: 'A seat with no ally may hold one card. Those that you do not place follow in the deck.',
  slices: [
    controlsFor(heldNexusCard, (staged) => [{ label: 'Nexus card', none: 'None', choice: cards(staged) }]),
    controlsFor(drawPile, (staged) => [{ label: 'Top of the deck', list: cards(staged) }]),
    controlsFor(discardPile, (staged) => [{ label: 'Discards', list: cards(staged) }]),
  ],
};
