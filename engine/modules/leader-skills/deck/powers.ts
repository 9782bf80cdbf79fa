import { Names, type Chapter } from '../../../kernel/index.ts';
import { SKILL_NAMES, SKILLS } from './cards.ts';
import { bothHalves, skills } from './skilled.ts';

export const skillDeck: Chapter = {
  parts: [Names.add(...SKILLS.map((id) => ({ id, name: SKILL_NAMES[id] }))), skills, bothHalves],
};
