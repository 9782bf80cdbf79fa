import type { PartGroup } from '../../../kernel/index.ts';
import { amal } from './amal.ts';
import { ixSpecialEvents } from './events.ts';
import { harvester } from './harvester.ts';
import { phaseStart } from './opening.ts';
import { thumper } from './thumper.ts';

export const ixCardsSpecials: PartGroup = {
  parts: [ixSpecialEvents, ...phaseStart, ...amal, ...harvester, ...thumper],
};
