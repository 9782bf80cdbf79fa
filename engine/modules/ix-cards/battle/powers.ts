import type { PartGroup } from '../../../kernel/index.ts';
import { artillery } from './artillery.ts';
import { plainCards, poisonBlade, reprints, shieldSnooper } from './deck.ts';
import { dualCards } from './dual-cards.ts';
import { poisonTooth } from './poison-tooth.ts';

export const ixCardsBattle: PartGroup = {
  parts: [reprints, plainCards, poisonBlade, shieldSnooper, ...dualCards, ...poisonTooth, ...artillery],
};
