import type { PartGroup } from '../../../kernel/index.ts';
import { dancerPanels } from './dancers.ts';
import { tleilaxuCardEvents } from './events.ts';
import { cheapRevival } from './revival.ts';

export const tleilaxuCard: PartGroup = { parts: [tleilaxuCardEvents, ...dancerPanels, ...cheapRevival] };
