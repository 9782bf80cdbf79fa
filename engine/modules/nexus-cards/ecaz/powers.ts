import type { PartGroup } from '../../../kernel/index.ts';
import { rift } from './betrayal.ts';
import { dukeSummons } from './cunning.ts';
import { inquiry } from './inquiry.ts';

export const ecazCard: PartGroup = { parts: [...rift, ...dukeSummons, ...inquiry] };
