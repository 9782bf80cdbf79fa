import type { Chapter } from '../../../kernel/index.ts';
import { deal } from './deal.ts';
import { replacement } from './replace.ts';
import { revelation } from './reveal.ts';
import { swapping } from './swap.ts';

export const tleilaxuDancers: Chapter = { parts: [...deal, ...revelation, ...replacement, ...swapping] };
