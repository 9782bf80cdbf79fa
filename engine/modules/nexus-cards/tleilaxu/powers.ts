import type { Chapter } from '../../../kernel/index.ts';
import { dancerPanels } from './dancers.ts';
import { cheapRevival } from './revival.ts';

export const tleilaxuCard: Chapter = { parts: [...dancerPanels, ...cheapRevival] };
