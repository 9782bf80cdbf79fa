import type { Chapter } from '../../../kernel/index.ts';
import { richeseBetrayal } from './betrayal.ts';
import { richeseCunning } from './cunning.ts';
import { richeseSecretAlly } from './secret-ally.ts';

export const richeseCard: Chapter = { parts: [...richeseBetrayal, richeseCunning, ...richeseSecretAlly] };
