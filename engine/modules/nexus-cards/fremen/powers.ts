import type { PartGroup } from '../../../kernel/index.ts';
import { fremenBetrayal } from './betrayal.ts';
import { fremenCunning } from './cunning.ts';
import { fremenCardEvents } from './events.ts';
import { fremenSecretAlly } from './secret-ally.ts';

export const fremenCard: PartGroup = {
  parts: [fremenCardEvents, ...fremenBetrayal, ...fremenCunning, ...fremenSecretAlly],
};
