import type { PartGroup } from '../../../kernel/index.ts';
import { disarming } from './betrayal.ts';
import { terrorAnywhere } from './cunning.ts';
import { moritaniCardEvents } from './events.ts';
import { reprieve } from './secret-ally.ts';

export const moritaniCard: PartGroup = { parts: [moritaniCardEvents, ...disarming, ...terrorAnywhere, ...reprieve] };
