import { joinGroups, type Pack } from '../../kernel/index.ts';
import { richeseAuctions } from './auctions/powers.ts';
import { richeseBattleCards } from './battle-cards/powers.ts';
import { richeseCache } from './cache.ts';
import { richeseNoField } from './no-field/powers.ts';
import { richesePresentation } from './presentation.ts';
import { RICHESE, richeseSheet } from './sheet.ts';
import { richeseSpecialCards } from './special-cards/powers.ts';

export const richesePack: Pack = {
  id: RICHESE,
  name: 'Richese',
  kind: 'faction',
  presentation: richesePresentation,
  ...joinGroups(
    { parts: [richeseSheet, ...richeseCache] },
    richeseAuctions,
    richeseNoField,
    richeseBattleCards,
    richeseSpecialCards,
  ),
};
