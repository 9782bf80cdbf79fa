import type { PartGroup } from '../../../kernel/index.ts';
import { betrayal } from './betrayal.ts';
import { harkonnenCardEvents } from './events.ts';
import { exchanges } from './exchange.ts';

export const harkonnenCard: PartGroup = { parts: [harkonnenCardEvents, ...betrayal, ...exchanges] };
