import type { PartGroup } from '../../../kernel/index.ts';
import { dancerPanels } from './dancers.ts';
import { cheapRevival } from './revival.ts';

export const tleilaxuCard: PartGroup = { parts: [...dancerPanels, ...cheapRevival] };
