import type { PartGroup } from '../../../kernel/index.ts';
import { deal } from './deal.ts';
import { dancerEvents } from './events.ts';
import { replacement } from './replace.ts';
import { revelation } from './reveal.ts';
import { swapping } from './swap.ts';

export const tleilaxuDancers: PartGroup = {
  parts: [dancerEvents, ...deal, ...revelation, ...replacement, ...swapping],
};
