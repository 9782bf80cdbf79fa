import type { PartGroup } from '../../../kernel/index.ts';
import { forcedDiscard } from './betrayal.ts';
import { anyCardIsWorthless } from './cunning.ts';
import { secretInspection } from './inspection.ts';
import { secretSale } from './sale.ts';

export const choamCard: PartGroup = { parts: [forcedDiscard, anyCardIsWorthless, ...secretSale, ...secretInspection] };
