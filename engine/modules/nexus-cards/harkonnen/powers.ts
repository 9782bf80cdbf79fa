import type { PartGroup } from '../../../kernel/index.ts';
import { betrayal } from './betrayal.ts';
import { exchanges } from './exchange.ts';

export const harkonnenCard: PartGroup = { parts: [...betrayal, ...exchanges] };
