import type { PartGroup } from '../../../kernel/index.ts';
import { guildBetrayal } from './betrayal.ts';
import { guildCunning } from './cunning.ts';
import { guildCardEvents } from './events.ts';
import { guildSecretAlly } from './secret-ally.ts';

export const guildCard: PartGroup = { parts: [guildCardEvents, ...guildBetrayal, ...guildCunning, ...guildSecretAlly] };
