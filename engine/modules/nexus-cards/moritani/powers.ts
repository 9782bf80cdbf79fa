import type { PartGroup } from '../../../kernel/index.ts';
import { disarming } from './betrayal.ts';
import { terrorAnywhere } from './cunning.ts';
import { reprieve } from './secret-ally.ts';

export const moritaniCard: PartGroup = { parts: [...disarming, ...terrorAnywhere, ...reprieve] };
