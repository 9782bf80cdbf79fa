import { joinGroups, type Pack } from '../../kernel/index.ts';
import { ixiansArmy } from './army/powers.ts';
import { ixiansBidding } from './bidding/powers.ts';
import { ixiansPresentation } from './presentation.ts';
import { ixiansRevival } from './revival/powers.ts';
import { IXIANS, ixiansSheet } from './sheet.ts';

export const ixiansPack: Pack = {
  id: IXIANS,
  name: 'Ixians',
  kind: 'faction',
  presentation: ixiansPresentation,
  ...joinGroups({ parts: [ixiansSheet] }, ixiansArmy, ixiansBidding, ixiansRevival),
};
