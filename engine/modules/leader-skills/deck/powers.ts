import { Names, type PartGroup } from '../../../kernel/index.ts';
import { SKILL_NAMES, SKILLS } from './cards.ts';
import { custody } from './custody.ts';
import { deckTop, drawn, skillCards, unstackDeck } from './draw.ts';
import { skillDeckEvents } from './events.ts';
import { posture } from './posture.ts';
import { relearning } from './revival.ts';
import { skillSetup } from './setup.ts';
import { bothHalves, skills } from './skilled.ts';

export const skillDeck: PartGroup = {
  parts: [
    skillDeckEvents,
    skillCards,
    Names.add(...SKILLS.map((id) => ({ id, name: SKILL_NAMES[id] }))),
    skills,
    deckTop,
    unstackDeck,
    drawn,
    bothHalves,
    ...skillSetup,
    ...posture,
    ...custody,
    ...relearning,
  ],
};
