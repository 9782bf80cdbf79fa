import type { PartGroup } from '../../../kernel/index.ts';
import { rift } from './betrayal.ts';
import { dukeSummons } from './cunning.ts';
import { ecazCardEvents } from './events.ts';
import { inquiry } from './inquiry.ts';

export const ecazCard: PartGroup = { parts: [ecazCardEvents, ...rift, ...dukeSummons, ...inquiry] };
