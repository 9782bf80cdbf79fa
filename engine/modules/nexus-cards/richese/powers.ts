import type { PartGroup } from '../../../kernel/index.ts';
import { richeseBetrayal } from './betrayal.ts';
import { richeseCunning } from './cunning.ts';
import { richeseSecretAlly } from './secret-ally.ts';

export const richeseCard: PartGroup = { parts: [...richeseBetrayal, richeseCunning, ...richeseSecretAlly] };
