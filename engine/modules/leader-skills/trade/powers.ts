import type { PartGroup } from '../../../kernel/index.ts';
import { bureaucrat } from './bureaucrat.ts';
import { tradeEvents } from './events.ts';
import { planetologist } from './planetologist.ts';
import { gleaning } from './sandmaster.ts';
import { smuggling } from './smuggler.ts';
import { spiceBanker } from './spice-banker.ts';

export const tradeSkills: PartGroup = {
  parts: [tradeEvents, ...bureaucrat, ...spiceBanker, ...smuggling, ...planetologist, ...gleaning],
};
