import type { PartGroup } from '../../../kernel/index.ts';
import { auditing } from './audit.ts';
import { auditor } from './auditor.ts';
import { backing } from './backing.ts';
import { warEvents } from './events.ts';
import { forcesIncome } from './forces-income.ts';

export const choamWar: PartGroup = {
  parts: [],
  advanced: [warEvents, ...backing, ...forcesIncome, ...auditor, ...auditing],
};
