import type { PartGroup } from '../../../kernel/index.ts';
import { diplomatDefense } from './diplomat-defense.ts';
import { diplomatRetreat } from './diplomat-retreat.ts';
import { aftermathEvents } from './events.ts';
import { fieldSpice } from './field-spice.ts';
import { skillStrength } from './leader-strength.ts';
import { rihani } from './rihani.ts';
import { suk } from './suk.ts';

export const aftermathSkills: PartGroup = {
  parts: [aftermathEvents, skillStrength, ...diplomatDefense, ...diplomatRetreat, ...suk, ...fieldSpice, ...rihani],
};
