import type { PartGroup } from '../../../kernel/index.ts';
import { stopPrescience } from './betrayal.ts';
import { atreidesCardEvents } from './events.ts';
import { questions } from './questions.ts';

export const atreidesCard: PartGroup = { parts: [atreidesCardEvents, stopPrescience, ...questions] };
