import { joinGroups, type Pack } from '../../kernel/index.ts';
import { ixCardsBattle } from './battle/powers.ts';
import { ixCardsHeroTraitor } from './hero-traitor/powers.ts';
import { ixCardsPresentation } from './presentation.ts';
import { ixCardsSpecials } from './specials/powers.ts';

export const ixCardsPack: Pack = {
  id: 'ix-cards',
  name: 'Ixian and Tleilaxu Treachery cards',
  kind: 'module',
  presentation: ixCardsPresentation,
  ...joinGroups(ixCardsBattle, ixCardsSpecials, ixCardsHeroTraitor),
};
