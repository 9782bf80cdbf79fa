import type { Chapter } from '../../../kernel/index.ts';
import { betrayal } from './betrayal.ts';
import { exchanges } from './exchange.ts';

export const harkonnenCard: Chapter = { parts: [...betrayal, ...exchanges] };
