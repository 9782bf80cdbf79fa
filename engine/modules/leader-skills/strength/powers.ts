import type { PartGroup } from '../../../kernel/index.ts';
import { banker } from './banker.ts';
import { bonuses } from './bonuses.ts';
import { bureaucrat } from './bureaucrat.ts';
import { cheapHero } from './disciplines.ts';
import { strengthEvents } from './events.ts';
import { mentat } from './mentat.ts';
import { planetologist } from './planetologist.ts';
import { tally } from './tally.ts';

export const strengthSkills: PartGroup = {
  parts: [strengthEvents, cheapHero, bonuses, bureaucrat, tally, ...banker, ...mentat, ...planetologist],
};
