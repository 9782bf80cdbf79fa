import type { PartGroup } from '../../../kernel/index.ts';
import { guildBetrayal } from './betrayal.ts';
import { guildCunning } from './cunning.ts';
import { guildSecretAlly } from './secret-ally.ts';

export const guildCard: PartGroup = { parts: [...guildBetrayal, guildCunning, ...guildSecretAlly] };
