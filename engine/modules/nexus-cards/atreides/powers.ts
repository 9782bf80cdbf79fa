import type { Chapter } from '../../../kernel/index.ts';
import { stopPrescience } from './betrayal.ts';
import { questions } from './questions.ts';

export const atreidesCard: Chapter = { parts: [stopPrescience, ...questions] };
