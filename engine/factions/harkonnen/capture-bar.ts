import type { LeaderId } from '../../board/index.ts';
import { defineModifier, type Modifier } from '../../kernel/index.ts';

/** Whether a leader can be taken captive. */
export const IsCapturable: Modifier<LeaderId, boolean> = defineModifier('battle', 'IsCapturable');
