import type { PartGroup } from '../../../kernel/index.ts';
import { stopVoice } from './betrayal.ts';
import { advisorsToArms } from './cunning.ts';
import { borrowedVoice } from './secret-ally.ts';

export const beneGesseritCard: PartGroup = { parts: [stopVoice, ...borrowedVoice], advanced: advisorsToArms };
