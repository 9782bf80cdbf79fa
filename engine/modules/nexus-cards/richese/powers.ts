import type { PartGroup } from '../../../kernel/index.ts';
import { richeseBetrayal } from './betrayal.ts';
import { richeseCunning } from './cunning.ts';
import { richeseCardEvents } from './events.ts';
import { richeseSecretAlly } from './secret-ally.ts';

export const richeseCard: PartGroup = {
  parts: [richeseCardEvents, ...richeseBetrayal, richeseCunning, ...richeseSecretAlly],
};
