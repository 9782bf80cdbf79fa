import type { PartGroup } from '../../../kernel/index.ts';
import { amal } from './amal.ts';
import { harvester } from './harvester.ts';
import { phaseStart } from './opening.ts';
import { thumper } from './thumper.ts';

export const ixCardsSpecials: PartGroup = { parts: [...phaseStart, ...amal, ...harvester, ...thumper] };
